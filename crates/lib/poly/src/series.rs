//! Inverse, logarithm and exponential of power series, by Newton's method: each round doubles the
//! number of coefficients that are right.
//!
//! ```
//! use algo_modint::Mod998244353 as Mint;
//! use algo_poly::{exp_series, inverse_series, log_series};
//!
//! let f = [1, -1, -1].map(Mint::new);
//! assert_eq!(inverse_series(&f, 6), [1, 1, 2, 3, 5, 8].map(Mint::new));
//! assert_eq!(exp_series(&log_series(&f, 3), 3), f);
//! ```

use crate::basics::{derivative, head, integral, resized};
use algo_convolution::convolve;
use algo_modint::{Modular, Modulus};

/// Returns the first `len` coefficients of 1 / f, in O(len log len).
///
/// # Panics
/// If the constant term of `f` has no inverse.
pub fn inverse_series<M: Modulus>(f: &[Modular<M>], len: usize) -> Vec<Modular<M>> {
    let first = constant_term(f).inverse().expect("the series' constant term has no inverse");
    newton(first, len, |g, next| {
        let product = resized(convolve(head(f, next), g), next);
        product[g.len()..].iter().map(|&excess| -excess).collect()
    })
}

/// Returns the first `len` coefficients of log f, in O(len log len).
///
/// # Panics
/// Unless the constant term of `f` is 1, and the modulus has no prime factor below `len`.
pub fn log_series<M: Modulus>(f: &[Modular<M>], len: usize) -> Vec<Modular<M>> {
    assert!(constant_term(f) == Modular::new(1), "log needs a constant term of 1");
    let slope = convolve(derivative(head(f, len)), inverse_series(f, len));
    resized(integral(head(&slope, len.saturating_sub(1))), len)
}

/// Returns the first `len` coefficients of exp f, in O(len log len).
///
/// # Panics
/// Unless the constant term of `f` is 0, and the modulus has no prime factor below `len`.
pub fn exp_series<M: Modulus>(f: &[Modular<M>], len: usize) -> Vec<Modular<M>> {
    assert!(constant_term(f) == Modular::new(0), "exp needs a constant term of 0");
    newton(Modular::new(1), len, |g, next| {
        let log = log_series(g, next);
        (g.len()..next).map(|i| f.get(i).copied().unwrap_or_default() - log[i]).collect()
    })
}

fn constant_term<M: Modulus>(f: &[Modular<M>]) -> Modular<M> {
    f.first().copied().unwrap_or_default()
}

/// Grows a series g from its `first` term by steps g -> g · (1 + e). `error(g, next)` gives the
/// coefficients of e from `g.len()` up to `next`; those below are zero.
fn newton<M: Modulus>(
    first: Modular<M>,
    len: usize,
    error: impl Fn(&[Modular<M>], usize) -> Vec<Modular<M>>,
) -> Vec<Modular<M>> {
    let mut g = vec![first];
    while g.len() < len {
        let next = len.min(2 * g.len());
        let correction = convolve(&g, error(&g, next));
        g.extend_from_slice(&correction[..next - g.len()]);
    }
    resized(g, len)
}
