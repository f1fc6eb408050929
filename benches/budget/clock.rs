//! The thread's processor time, which other programs do not add to.

#[allow(unsafe_code, reason = "the standard library has no clock of processor time")]
pub fn thread_nanos() -> f64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is to a live `timespec`, which is all that the call writes.
    let status = unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &raw mut time) };
    assert_eq!(status, 0, "the thread's clock cannot be read");
    time.tv_sec as f64 * 1e9 + time.tv_nsec as f64
}
