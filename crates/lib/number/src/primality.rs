//! The Miller-Rabin test, with bases that make it exact.

use crate::montgomery::Montgomery;
use algo_algebra::Integer;

/// Returns whether `n` is prime, exactly, in O(log n). It panics past `u64::MAX`.
///
/// ```
/// assert!(algo_number::is_prime((1u64 << 61) - 1));
/// assert!(!algo_number::is_prime(3_215_031_751u32));
/// ```
#[doc(alias = "Miller-Rabin")]
#[doc(alias = "소수 판정")]
#[doc(alias = "밀러-라빈")]
#[track_caller]
pub fn is_prime<T: Integer>(n: T) -> bool {
    n > T::zero() && miller_rabin(T::widen(n))
}

fn miller_rabin(n: u64) -> bool {
    if let Some(small) = [2, 3, 5, 7, 11, 13].into_iter().find(|small| n % small == 0) {
        return n == small;
    }
    if n < 17 * 17 {
        return n > 1;
    }
    let ring = Montgomery::new(n);
    // No composite in its range passes Jaeschke's bases or Sinclair's, and each is less than n.
    if n < 1 << 32 {
        return passes(n, ring, [2, 7, 61]);
    }
    // Nearly all fail at 2.
    passes(n, ring, [2]) && passes(n, ring, [325, 9375, 28178, 450775, 9780504, 1795265022])
}

/// Tries all `bases` in step, so that their multiplications overlap.
fn passes<const N: usize>(n: u64, ring: Montgomery, bases: [u64; N]) -> bool {
    let (twos, minus_one) = ((n - 1).trailing_zeros(), n - ring.one);
    let (mut squares, mut powers) = (bases.map(|base| ring.encode(base)), [ring.one; N]);
    for bit in twos..=n.ilog2() {
        for (power, square) in powers.iter_mut().zip(&mut squares) {
            *power = ring.multiply(*power, if (n >> bit) & 1 == 1 { *square } else { ring.one });
            *square = ring.multiply(*square, *square);
        }
    }
    let mut passed = powers.map(|power| power == ring.one);
    for _ in 0..twos {
        for (power, passed) in powers.iter_mut().zip(&mut passed) {
            *passed |= *power == minus_one;
            *power = ring.multiply(*power, *power);
        }
    }
    passed == [true; N]
}
