//! Exact square roots of integers.

/// Returns the greatest x with x² ≤ `n`, in O(1).
///
/// ```
/// assert_eq!(algo_number::floor_sqrt(999_999_999_999_999_999), 999_999_999);
/// ```
#[doc(alias = "isqrt")]
#[doc(alias = "제곱근")]
pub fn floor_sqrt(n: u64) -> u64 {
    // Rounding can make the float's root too large by one, but never too small.
    let root = ((n as f64).sqrt() as u64).min(u32::MAX.into());
    root - u64::from(root * root > n)
}
