//! The tests of Miller-Rabin and Baillie-PSW, each where it is known to be exact.

use crate::{jacobi_symbol, montgomery::Montgomery};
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
    n > T::zero() && is_wide_prime(T::widen(n))
}

fn is_wide_prime(n: u64) -> bool {
    if let Some(small) = [2, 3, 5, 7, 11, 13].into_iter().find(|small| n % small == 0) {
        return n == small;
    }
    if n < 17 * 17 {
        return n > 1;
    }
    let ring = Montgomery::new(n);
    // No composite in this range passes Jaeschke's bases, and each is less than n.
    if n < 1 << 32 {
        return passes(n, ring, [2, 7, 61]);
    }
    // Feitsma and Galway listed the composites below 2^64 that pass base 2. None passes both.
    passes(n, ring, [2]) && passes_lucas(n, ring)
}

/// The extra strong Lucas test, on V(0) = 2, V(1) = p and V(k + 1) = p · V(k) - V(k - 1).
fn passes_lucas(n: u64, ring: Montgomery) -> bool {
    // The least p for which p² - 4 is no square modulo n. If n is a square itself and has passed
    // base 2, its factor 1093 or 3511 ends the search.
    let symbol = |value| jacobi_symbol(value, n % (4 * value));
    let mut symbols = (3..).map(|p| (p, symbol(p * p - 4)));
    let Some((p, -1)) = symbols.find(|&(_, symbol)| symbol != 1) else { return false };
    let (p, two, twos) = (ring.encode(p), ring.add(ring.one, ring.one), (n + 1).trailing_zeros());
    let doubled = |v| ring.subtract(ring.multiply(v, v), two);
    let pair = ring.lucas(p, (n + 1) >> twos);
    let squares = std::iter::successors(Some(pair[0]), |&v| Some(doubled(v)));
    pair == [two, p] || pair == [n - two, n - p] || squares.take(twos as usize - 1).any(|v| v == 0)
}

/// Tries all `bases` in step, so that their multiplications overlap.
fn passes<const N: usize>(n: u64, ring: Montgomery, bases: [u64; N]) -> bool {
    let (twos, minus_one) = ((n - 1).trailing_zeros(), n - ring.one);
    let (mut squares, mut powers) = (bases.map(|base| ring.encode(base)), [ring.one; N]);
    for bit in twos..=n.ilog2() {
        for (power, square) in powers.iter_mut().zip(&mut squares) {
            *power = ring.multiply(*power, [ring.one, *square][(n >> bit) as usize % 2]);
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
