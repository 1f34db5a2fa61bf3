//! Choosing instructions while the program runs, since a judge compiles for the oldest x86-64.

/// Runs `work`, compiled a second time for AVX2, BMI and POPCNT if the processor has them.
///
/// That reaches only what is inlined, so mark the closure and what it calls `#[inline(always)]`.
#[doc(hidden)]
#[inline(always)]
pub fn accelerated<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        unsafe fn compiled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has all four, as was just checked.
        return unsafe { compiled(work) };
    }
    work()
}

/// Returns a zero that the compiler cannot see, to add to what a loop stores. A loop that may leave a
/// value as it is would store under a mask otherwise, which takes twice as long on AMD.
#[doc(hidden)]
#[inline(always)]
pub fn hidden_zero<T: crate::Zero>() -> T {
    std::hint::black_box(T::zero())
}

/// Starts to load `items[index]` into the cache. Any index will do, and nothing else changes.
#[doc(hidden)]
#[inline(always)]
pub fn prefetch<T>(items: &[T], index: usize) {
    let _address = items.as_ptr().wrapping_add(index);
    // SAFETY: a prefetch reads nothing and never faults, and every x86-64 has the instruction.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}
