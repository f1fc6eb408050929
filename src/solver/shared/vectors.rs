//! Wide vector instructions, where the processor has them.

/// Runs `work`, compiled for AVX2 if that is available: plain x86-64 cannot compare vectors of `i64`.
/// Only code that is inlined into `work` gains, so mark it and what it calls `#[inline(always)]`.
#[allow(unsafe_code)]
#[inline]
pub(in crate::solver) fn widest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the function's only requirement is AVX2, which was detected just above.
        return unsafe { with_avx2(work) };
    }
    work()
}
