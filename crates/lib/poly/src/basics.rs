//! What takes one pass over a polynomial.
//!
//! ```
//! use algo_modint::Mod998244353 as Mint;
//! use algo_poly::{derivative, evaluate, integral};
//!
//! let f = [0, 2, 3].map(Mint::new);
//! assert_eq!(evaluate(&f, Mint::new(10)), Mint::new(320));
//! assert_eq!(derivative(&f), [2, 6].map(Mint::new));
//! assert_eq!(integral(&derivative(&f)), f);
//! ```

use algo_algebra::Ring;
use algo_modint::{Factorials, Modular, Modulus};

/// Returns f(`x`), in O(n).
pub fn evaluate<T: Ring>(f: &[T], x: T) -> T {
    f.iter().rev().fold(T::zero(), |value, &coefficient| value * x + coefficient)
}

/// Returns the derivative, one coefficient shorter unless `f` is empty, in O(n).
pub fn derivative<T: Ring>(f: &[T]) -> Vec<T> {
    (1..f.len()).map(|i| f[i] * T::from_count(i)).collect()
}

/// Returns the integral whose constant term is 0, one coefficient longer, in O(n).
///
/// # Panics
/// If the modulus has a prime factor that is at most `f.len()`.
#[track_caller]
pub fn integral<M: Modulus>(f: &[Modular<M>]) -> Vec<Modular<M>> {
    let table = Factorials::up_to(f.len());
    let terms = (0..f.len()).map(|i| f[i] * table.factorial(i) * table.inverse_factorial(i + 1));
    std::iter::once(Modular::new(0)).chain(terms).collect()
}

/// `f` without zeros at its end.
pub(crate) fn trimmed<T: Ring>(mut f: Vec<T>) -> Vec<T> {
    f.truncate(f.iter().rposition(|&x| x != T::zero()).map_or(0, |last| last + 1));
    f
}

pub(crate) fn reversed<T: Copy>(f: &[T]) -> Vec<T> {
    f.iter().rev().copied().collect()
}

/// 1, `base`, `base`², and so on.
pub(crate) fn powers<T: Ring>(base: T) -> impl Iterator<Item = T> {
    std::iter::successors(Some(T::one()), move |&power| Some(power * base))
}

/// The product of `f` and `g`, place by place.
pub(crate) fn scaled<T: Ring>(f: &[T], g: impl IntoIterator<Item = T>) -> Vec<T> {
    f.iter().zip(g).map(|(&a, b)| a * b).collect()
}

/// The inverses of `values`, for the price of one. All must have one.
#[track_caller]
pub(crate) fn inverses<M: Modulus>(values: &[Modular<M>]) -> Vec<Modular<M>> {
    let mut product = Modular::new(1);
    let mut result: Vec<_> = values
        .iter()
        .map(|&x| {
            let before = product;
            product *= x;
            before
        })
        .collect();
    let mut inverse = product.checked_inv().expect("a divisor has no inverse");
    for (before, &x) in result.iter_mut().zip(values).rev() {
        *before *= inverse;
        inverse *= x;
    }
    result
}

/// The first `len` coefficients, or as many as there are.
pub(crate) fn head<T>(f: &[T], len: usize) -> &[T] {
    &f[..len.min(f.len())]
}

/// Exactly `len` coefficients: cut off, or filled with zeros.
pub(crate) fn resized<T: Ring>(mut f: Vec<T>, len: usize) -> Vec<T> {
    f.resize(len, T::zero());
    f
}
