//! Euclid's algorithm and what it gives. Each function takes O(log n).
//!
//! ```
//! use algo_number::{extended_gcd, gcd, inv_mod, lcm};
//!
//! assert_eq!((gcd(12, 18), lcm(12, 18)), (6, 36));
//! assert_eq!((gcd(-12i32, 18), lcm(4usize, 6)), (6, 12));
//! assert_eq!(extended_gcd(12, 18), (6, -1, 1));
//! assert_eq!(inv_mod(3, 10), Some(7));
//! ```

use algo_algebra::{Gcd, Integer, Monoid};

/// Returns the greatest common divisor of integers of any type, in O(log n). It is never negative.
///
/// # Panics
/// If it does not fit the type, as that of `i64::MIN` and 0 does not.
#[inline]
#[track_caller]
pub fn gcd<T: Integer>(a: T, b: T) -> T {
    Gcd::combine(&a, &b)
}

/// Returns the least common multiple of integers of any type, in O(log n). It is never negative.
///
/// # Panics
/// If it does not fit the type.
#[track_caller]
pub fn lcm<T: Integer>(a: T, b: T) -> T {
    let multiple = T::magnitude_of(a / gcd(a, b).max(T::one())).checked_mul(T::magnitude_of(b));
    multiple.and_then(|it| T::try_from(it).ok()).expect("the least common multiple overflows")
}

/// Returns (g, x, y) with a·x + b·y = g = gcd(a, b), in O(log n). Neither x nor y is further
/// from 0 than 1 or half of the larger number.
#[doc(alias = "egcd")]
#[doc(alias = "확장 유클리드")]
pub fn extended_gcd(a: u64, b: u64) -> (u64, i64, i64) {
    let (mut this, mut next) = ((a, 1i64, 0i64), (b, 0, 1));
    while next.0 != 0 {
        // Only the last pair of coefficients can wrap, and it is not returned.
        let quotient = (this.0 / next.0) as i64;
        let step = |this: i64, next: i64| this.wrapping_sub(quotient.wrapping_mul(next));
        (this, next) = (next, (this.0 % next.0, step(this.1, next.1), step(this.2, next.2)));
    }
    this
}

/// Returns the x below `modulus` with `value` · x ≡ 1, in O(log n), or `None` if the two share a
/// factor.
///
/// # Panics
/// If `modulus` is 0.
#[doc(alias = "modinv")]
#[doc(alias = "모듈로 곱셈 역원")]
#[track_caller]
pub fn inv_mod(value: u64, modulus: u64) -> Option<u64> {
    let (divisor, x, _) = extended_gcd(value % modulus, modulus);
    (divisor == 1).then(|| if x < 0 { modulus - x.unsigned_abs() } else { x as u64 })
}
