//! Moving a polynomial along the x axis, by its coefficients or by its values at 0, 1, 2 and so on.
//!
//! The modulus must be a prime of at least the polynomial's length.
//!
//! ```
//! use algo_modint::Mod998244353 as Mint;
//! use algo_poly::{evaluate_samples, shift_samples, taylor_shift};
//!
//! let (square, ten) = ([0, 0, 1].map(Mint::new), Mint::new(10));
//! assert_eq!(taylor_shift(&square, ten), [100, 20, 1].map(Mint::new));
//! let samples = [0, 1, 4].map(Mint::new);
//! assert_eq!(evaluate_samples(&samples, ten), Mint::new(100));
//! assert_eq!(shift_samples(&samples, ten, 2), [100, 121].map(Mint::new));
//! ```

use crate::basics::{inverses, powers, scaled};
use crate::products::correlate;
use algo_algebra::Ring;
use algo_modint::{Factorials, Modular, Modulus};

/// Returns the coefficients of f(x + `by`), in O(n log n).
#[doc(alias = "polynomial shift")]
#[doc(alias = "테일러 시프트")]
pub fn taylor_shift<M: Modulus>(f: &[Modular<M>], by: Modular<M>) -> Vec<Modular<M>> {
    let table = Factorials::<Modular<M>>::up_to(f.len().saturating_sub(1));
    let over_factorials = || (0..f.len()).map(|i| table.inverse_factorial(i));
    let derivatives = scaled(f, (0..f.len()).map(|i| table.factorial(i)));
    let exp: Vec<_> = over_factorials().zip(powers(by)).map(|(a, b)| a * b).collect();
    scaled(&correlate(&derivatives, &exp, f.len()), over_factorials())
}

/// Returns f(`x`) for the polynomial of degree below n with the n `samples` f(0), f(1) and so on,
/// in O(n).
#[doc(alias = "Lagrange interpolation at consecutive points")]
#[doc(alias = "라그랑주 보간법")]
pub fn evaluate_samples<M: Modulus>(samples: &[Modular<M>], x: Modular<M>) -> Modular<M> {
    evaluate_stream(samples.iter().copied(), samples.len(), x)
}

/// As `evaluate_samples`, in one pass and with no table.
pub(crate) fn evaluate_stream<M: Modulus>(
    samples: impl Iterator<Item = Modular<M>>,
    len: usize,
    x: Modular<M>,
) -> Modular<M> {
    // With m the last index, Lagrange weighs sample i by (x - j)(m - j) for each j before it and
    // by (j - x) · j for each j after it, over m!². Horner's rule puts in the later factors.
    let one = Modular::<M>::new(1);
    let (mut total, mut earlier, mut factorial) = (Modular::new(0), one, one);
    for (i, sample) in samples.take(len).enumerate() {
        let (index, left) = (Modular::from_count(i), Modular::from_count(len - 1 - i));
        total = Modular::new(0).plus_products((total, (index - x) * index), (sample, earlier));
        earlier *= (x - index) * left;
        factorial *= Modular::from_count(i.max(1));
    }
    total / (factorial * factorial)
}

/// Returns f(`start`), f(`start` + 1) and so on, `count` in all, for the polynomial of degree below
/// n with the n `samples` f(0), f(1) and so on, in O((n + count) log(n + count)).
#[doc(alias = "shift of sampling points")]
#[doc(alias = "표본점 이동")]
pub fn shift_samples<M: Modulus>(
    samples: &[Modular<M>],
    start: Modular<M>,
    count: usize,
) -> Vec<Modular<M>> {
    let n = samples.len();
    // Every distance from a sample to a new point. One of zero has its answer among the samples.
    let distance = |t: usize| Some(start - n + 1 + t).filter(|&d| d != Modular::new(0));
    let distances: Vec<_> =
        (0..n + count).map(|t| distance(t).unwrap_or(Modular::new(1))).collect();
    let reciprocals = inverses(&distances);
    let mut weights = weights(samples);
    weights.reverse();
    let mut values = correlate(&reciprocals, &weights, count);
    let mut window: Modular<M> = distances[..n].iter().product();
    for (i, value) in values.iter_mut().enumerate() {
        *value = samples.get((start + i).val() as usize).map_or(*value * window, |&known| known);
        window *= distances[i + n] * reciprocals[i];
    }
    values
}

/// Each sample, over the product of its distances from the others.
fn weights<M: Modulus>(samples: &[Modular<M>]) -> Vec<Modular<M>> {
    let last = samples.len().saturating_sub(1);
    let table = Factorials::<Modular<M>>::up_to(last);
    let weight = |i: usize| {
        let size = table.inverse_factorial(i) * table.inverse_factorial(last - i);
        if (last - i) % 2 == 0 { size } else { -size }
    };
    scaled(samples, (0..samples.len()).map(weight))
}
