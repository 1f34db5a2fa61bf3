//! The Miller-Rabin test, with bases that make it exact.

use crate::montgomery::Montgomery;

/// Returns whether `n` is prime, exactly, in O(log n).
///
/// ```
/// assert!(algo_number::is_prime((1 << 61) - 1));
/// assert!(!algo_number::is_prime(3_215_031_751));
/// ```
#[doc(alias = "Miller-Rabin")]
#[doc(alias = "소수 판정")]
#[doc(alias = "밀러-라빈")]
pub fn is_prime(n: u64) -> bool {
    if let Some(small) = [2, 3, 5, 7, 11, 13].into_iter().find(|small| n % small == 0) {
        return n == small;
    }
    if n < 17 * 17 {
        return n > 1;
    }
    let ring = Montgomery::new(n);
    let (twos, minus_one) = ((n - 1).trailing_zeros(), n - ring.one);
    let passes = |&base: &u64| {
        let x = ring.power(ring.encode(base), (n - 1) >> twos);
        let squares = std::iter::successors(Some(x), |&x| Some(ring.multiply(x, x)));
        x == ring.one || squares.take(twos as usize).any(|x| x == minus_one)
    };
    // No composite in its range passes Jaeschke's bases or Sinclair's, and each is less than n.
    if n < 1 << 32 {
        [2, 7, 61].iter().all(passes)
    } else {
        [2, 325, 9375, 28178, 450775, 9780504, 1795265022].iter().all(passes)
    }
}
