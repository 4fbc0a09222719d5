//! The CPU's floating-point state, which a host may have changed.
//!
//! Our arithmetic needs rounding to nearest, denormals kept and every exception masked. So each call sets that mode if
//! it finds another, and then puts back the host's state, with its exception flags.

#![allow(unsafe_code, reason = "it reads and writes the CPU's floating-point registers")]

use std::hint::black_box;

/// Runs `work` in the default floating-point mode, and leaves the thread's state as it was, also after a panic.
#[inline(always)]
pub fn with_default_float_mode<T>(mut work: impl FnOnce() -> T) -> T {
    let _restored_when_dropped = HostState::replace();
    // The compiler does not know that arithmetic depends on the mode. This keeps it from moving any across the switch.
    black_box(&mut work);
    let result = work();
    black_box(&result);
    result
}

#[cfg(any(target_arch = "x86_64", all(target_arch = "x86", target_feature = "sse2")))]
use x86::HostState;

#[cfg(any(target_arch = "x86_64", all(target_arch = "x86", target_feature = "sse2")))]
mod x86 {
    use std::arch::asm;
    use std::mem::MaybeUninit;

    /// The bits of MXCSR that record exceptions. The others are its mode.
    const FLAGS: u32 = 0x3f;
    const DEFAULT_MODE: u32 = 0x1f80;

    pub struct HostState {
        mxcsr: u32,
        #[cfg(target_arch = "x86")]
        _x87: super::x87::HostState,
    }

    #[inline(always)]
    fn read() -> u32 {
        let mut mxcsr = MaybeUninit::<u32>::uninit();
        // SAFETY: the instruction fills the local.
        unsafe {
            asm!("stmxcsr [{}]", in(reg) mxcsr.as_mut_ptr(), options(nostack, preserves_flags));
            mxcsr.assume_init()
        }
    }

    #[inline(always)]
    fn write(mxcsr: u32) {
        // SAFETY: the value is the default or the host's own, and none of our arithmetic runs in the host's.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const mxcsr, options(nostack)) }
    }

    impl HostState {
        #[inline(always)]
        pub fn replace() -> Self {
            let mxcsr = read();
            if mxcsr & !FLAGS != DEFAULT_MODE {
                write(mxcsr & FLAGS | DEFAULT_MODE);
            }
            Self {
                mxcsr,
                #[cfg(target_arch = "x86")]
                _x87: super::x87::HostState::replace(),
            }
        }
    }

    impl Drop for HostState {
        #[inline(always)]
        fn drop(&mut self) {
            // This costs less than reading the register to see whether it has changed.
            write(self.mxcsr);
        }
    }
}

/// On 32-bit x86, conversions between floats and 64-bit integers run on the x87 unit, which has a mode of its own.
#[cfg(all(target_arch = "x86", target_feature = "sse2"))]
mod x87 {
    use std::arch::asm;

    /// Every exception masked, rounding to nearest, and a precision of at least 53 bits.
    const USABLE: u16 = 0x023f;
    const CHECKED_BITS: u16 = 0x0e3f;
    const DEFAULT_MODE: u16 = 0x037f;
    const FLAGS: u16 = 0x3f;

    pub struct HostState {
        control: u16,
        flags: u16,
    }

    #[inline(always)]
    fn read() -> (u16, u16) {
        let mut words = [0_u16; 2];
        // SAFETY: the instructions write the two halves of the local.
        unsafe {
            asm!("fnstcw [{0}]", "fnstsw [{0} + 2]", in(reg) &raw mut words, options(nostack, preserves_flags))
        };
        (words[0], words[1] & FLAGS)
    }

    /// The flags can be set only with the whole environment, which is slow but seldom needed.
    #[cold]
    fn write(control: u16, flags: u16) {
        let mut environment = [0_u32; 7];
        // SAFETY: the local has the size of the environment, of which only the mode and the flags change.
        unsafe {
            asm!("fnstenv [{}]", in(reg) &raw mut environment, options(nostack));
            (environment[0], environment[1]) = (control.into(), environment[1] & 0x7f00 | u32::from(flags));
            asm!("fldenv [{}]", in(reg) &raw const environment, options(nostack));
        }
    }

    impl HostState {
        #[inline(always)]
        pub fn replace() -> Self {
            let (control, flags) = read();
            if control & CHECKED_BITS != USABLE {
                write(DEFAULT_MODE, flags);
            }
            Self { control, flags }
        }
    }

    impl Drop for HostState {
        #[inline(always)]
        fn drop(&mut self) {
            if read() != (self.control, self.flags) {
                write(self.control, self.flags);
            }
        }
    }
}

#[cfg(target_arch = "aarch64")]
use aarch64::HostState;

#[cfg(target_arch = "aarch64")]
mod aarch64 {
    use std::arch::asm;

    /// FPCR, which is 0 in the default mode, and FPSR.
    pub struct HostState {
        mode: u64,
        flags: u64,
    }

    #[inline(always)]
    fn flags() -> u64 {
        let flags;
        // SAFETY: it only reads a register.
        unsafe { asm!("mrs {}, fpsr", out(reg) flags, options(nostack, preserves_flags)) };
        flags
    }

    impl HostState {
        #[inline(always)]
        pub fn replace() -> Self {
            let mode;
            // SAFETY: it sets the mode that the compiler assumes.
            unsafe {
                asm!("mrs {}, fpcr", out(reg) mode, options(nostack, preserves_flags));
                if mode != 0 {
                    asm!("msr fpcr, xzr", options(nostack));
                }
            }
            Self { mode, flags: flags() }
        }
    }

    impl Drop for HostState {
        #[inline(always)]
        fn drop(&mut self) {
            // SAFETY: the values are the host's own, and none of our arithmetic follows.
            unsafe {
                if flags() != self.flags {
                    asm!("msr fpsr, {}", in(reg) self.flags, options(nostack));
                }
                if self.mode != 0 {
                    asm!("msr fpcr, {}", in(reg) self.mode, options(nostack));
                }
            }
        }
    }
}

#[cfg(all(target_arch = "arm", any(target_os = "android", target_abi = "eabihf")))]
use arm::HostState;

/// 32-bit Arm, on the targets that always have a floating-point unit.
#[cfg(all(target_arch = "arm", any(target_os = "android", target_abi = "eabihf")))]
mod arm {
    use std::arch::asm;

    /// The bits of FPSCR that record comparisons and exceptions. The others are its mode, and are 0 by default.
    const FLAGS: u32 = 0xf800_009f;

    pub struct HostState {
        fpscr: u32,
    }

    #[inline(always)]
    fn write(fpscr: u32) {
        // SAFETY: the value is the default or the host's own, and none of our arithmetic runs in the host's.
        unsafe { asm!("vmsr fpscr, {}", in(reg) fpscr, options(nostack)) }
    }

    impl HostState {
        #[inline(always)]
        pub fn replace() -> Self {
            let fpscr: u32;
            // SAFETY: it only reads a register.
            unsafe { asm!("vmrs {}, fpscr", out(reg) fpscr, options(nostack, preserves_flags)) };
            if fpscr & !FLAGS != 0 {
                write(fpscr & FLAGS);
            }
            Self { fpscr }
        }
    }

    impl Drop for HostState {
        #[inline(always)]
        fn drop(&mut self) {
            write(self.fpscr);
        }
    }
}

/// WebAssembly has one mode. On any other CPU, the host must call in the default one.
#[cfg(not(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    all(target_arch = "arm", any(target_os = "android", target_abi = "eabihf")),
    all(target_arch = "x86", target_feature = "sse2")
)))]
struct HostState;

#[cfg(not(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    all(target_arch = "arm", any(target_os = "android", target_abi = "eabihf")),
    all(target_arch = "x86", target_feature = "sse2")
)))]
impl HostState {
    fn replace() -> Self {
        Self
    }
}
