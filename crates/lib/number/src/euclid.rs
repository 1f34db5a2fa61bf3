//! Euclid's algorithm and what it gives. Each function takes O(log n).
//!
//! ```
//! use algo_number::{extended_gcd, gcd, inverse_mod, lcm};
//!
//! assert_eq!((gcd(12, 18), lcm(12, 18)), (6, 36));
//! assert_eq!(extended_gcd(12, 18), (6, -1, 1));
//! assert_eq!(inverse_mod(3, 10), Some(7));
//! ```

/// Returns the greatest common divisor, in O(log n). That of 0 and 0 is 0.
pub fn gcd(mut a: u64, mut b: u64) -> u64 {
    if a == 0 || b == 0 {
        return a | b;
    }
    // Stein's way: shifts and subtractions are cheaper than division.
    let twos = (a | b).trailing_zeros();
    a >>= a.trailing_zeros();
    while b != 0 {
        b >>= b.trailing_zeros();
        (a, b) = (a.min(b), a.abs_diff(b));
    }
    a << twos
}

/// Returns the least common multiple, in O(log n). It is 0 if either number is.
///
/// # Panics
/// If it does not fit in a `u64`.
pub fn lcm(a: u64, b: u64) -> u64 {
    (a / gcd(a, b).max(1)).checked_mul(b).expect("the least common multiple overflows")
}

/// Returns (g, x, y) with a·x + b·y = g = gcd(a, b), in O(log n). Neither x nor y is further
/// from 0 than 1 or half of the larger number.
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
pub fn inverse_mod(value: u64, modulus: u64) -> Option<u64> {
    let (divisor, x, _) = extended_gcd(value % modulus, modulus);
    (divisor == 1).then(|| if x < 0 { modulus - x.unsigned_abs() } else { x as u64 })
}
