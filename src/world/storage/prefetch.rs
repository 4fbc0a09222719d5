//! Asking the CPU to load memory some time before it is needed, where the addresses come from handles or from a
//! save, and so cannot be foreseen.

/// The address need not be valid.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has the instruction, and it reads nothing that the program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
}
