//! Exact roots of integers.

use algo_algebra::Integer;

/// Returns the greatest r with r^`k` ≤ `n`, in O(log k).
///
/// # Panics
/// If `k` is 0, or `n` is not from 0 to `u64::MAX`.
///
/// ```
/// assert_eq!(algo_number::floor_root(999_999_999_999_999_999u64, 2), 999_999_999);
/// assert_eq!(algo_number::floor_root(999, 3), 9);
/// ```
#[doc(alias = "isqrt")]
#[doc(alias = "floor_sqrt")]
#[doc(alias = "integer square root")]
#[doc(alias = "제곱근")]
#[inline]
#[track_caller]
pub fn floor_root<T: Integer>(n: T, k: u32) -> T {
    assert!(k > 0, "there is no 0th root");
    let n = T::widen(n);
    // Rounding can make the float's root too large by one, but never too small.
    let root = match k {
        1 => n,
        2 => (n as f64).sqrt() as u64,
        _ => ((n as f64).powf(1.0 / f64::from(k)) + 0.5) as u64,
    };
    T::narrow(root - u64::from(root.checked_pow(k).filter(|&power| power <= n).is_none()))
}
