//! Convolution under any modulus.

use crate::exact::{SHORT, schoolbook};
use crate::residues::{PRIMES, digits};
use crate::transform::Transform;
use algo_modint::{Modular, Modulus};
use std::borrow::Borrow;

/// Returns c with `c[k]` = the sum of `a[i] * b[k - i]`, in O(n log n). It is empty if either is.
///
/// Any modulus works. One like 998244353, a prime below 2^30 with a high power of two in p - 1,
/// takes a third of the time. Pass slices, or vectors to have their memory used again.
///
/// # Panics
/// If the result is longer than 2^26.
///
/// ```
/// use algo_modint::Mod998244353 as Mint;
///
/// let product = algo_convolution::convolution([1, 2].map(Mint::new), [3, 4].map(Mint::new));
/// assert_eq!(product, [3, 10, 8].map(Mint::new));
/// ```
#[doc(alias = "FFT")]
#[doc(alias = "NTT")]
#[doc(alias = "polynomial multiplication")]
#[doc(alias = "합성곱")]
#[track_caller]
pub fn convolution<M: Modulus>(
    a: impl IntoIterator<Item = impl Borrow<Modular<M>>>,
    b: impl IntoIterator<Item = impl Borrow<Modular<M>>>,
) -> Vec<Modular<M>> {
    let a = a.into_iter().map(|x| x.borrow().val()).collect();
    convolve_reduced(a, b.into_iter().map(|x| x.borrow().val()).collect())
}

fn convolve_reduced<M: Modulus>(a: Vec<u32>, b: Vec<u32>) -> Vec<Modular<M>> {
    if a.len().min(b.len()) <= SHORT {
        return schoolbook(&a, &b, |x, y| Modular::from(u64::from(x) * u64::from(y)));
    }
    if let Some(transform) = Transform::new(M::get(), a.len() + b.len() - 1) {
        return transform.product(a, b).into_iter().map(Modular::raw).collect();
    }
    let [low, middle, high]: [_; 3] = digits(&a, &b, 3).try_into().unwrap();
    let place = u64::from(M::reduce(PRIMES[0] * PRIMES[1]));
    let sum = |((x, y), z)| u64::from(x) + u64::from(y) * PRIMES[0] + u64::from(z) * place;
    low.into_iter().zip(middle).zip(high).map(sum).map(Modular::from).collect()
}
