//! The mode in which many games run their CPUs: denormal numbers are read and written as 0.

#![allow(unsafe_code, reason = "it sets the CPU's floating-point mode")]

use std::arch::asm;
use std::hint::black_box;

#[cfg(target_arch = "x86_64")]
fn toggle() {
    let mut mode = 0_u32;
    // SAFETY: it flips the flush-to-zero and denormals-are-zero bits of this thread, through a local.
    unsafe { asm!("stmxcsr [{0}]", "xor dword ptr [{0}], 0x8040", "ldmxcsr [{0}]", in(reg) &raw mut mode) };
}

#[cfg(target_arch = "aarch64")]
fn toggle() {
    // SAFETY: it flips the flush-to-zero bit of this thread.
    unsafe { asm!("mrs {0}, fpcr", "eor {0}, {0}, #0x1000000", "msr fpcr, {0}", out(reg) _) };
}

pub fn with<T>(work: impl FnOnce() -> T) -> T {
    toggle();
    assert_eq!(black_box(black_box(f32::MIN_POSITIVE) / 2.0).to_bits(), 0);
    let result = black_box(work());
    toggle();
    result
}
