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
use algo_convolution::{Ntt, Spectrum, convolution};
use algo_modint::{Modular, Modulus};

/// Returns the first `len` coefficients of 1 / f, in O(len log len).
///
/// # Panics
/// If the constant term of `f` has no inverse.
#[doc(alias = "FPS")]
#[doc(alias = "formal power series")]
#[doc(alias = "생성 함수")]
#[track_caller]
pub fn inverse_series<M: Modulus>(f: &[Modular<M>], len: usize) -> Vec<Modular<M>> {
    let first = constant_term(f).checked_inv().expect("the series' constant term has no inverse");
    let mut inverse = vec![first];
    while inverse.len() < len {
        let ntt = Ntt::new(2 * inverse.len());
        let known = ntt.transform(&inverse);
        double_inverse(&ntt, head(f, 2 * inverse.len()), &mut inverse, &known);
    }
    resized(inverse, len)
}

/// Doubles the length of g = 1 / f by the step g - g · (fg - 1). `known` is the transform of g.
fn double_inverse<M: Modulus>(
    ntt: &Ntt<M>,
    f: &[Modular<M>],
    g: &mut Vec<Modular<M>>,
    known: &Spectrum<M>,
) {
    // Only the upper half of fg is needed, and what wraps round lands in the lower.
    let half = g.len();
    let excess = ntt.product(ntt.transform(f), known);
    let correction = ntt.product(ntt.transform(&excess[half..]), known);
    g.extend(correction[..half].iter().map(|&x| -x));
}

/// Returns the first `len` coefficients of log f, in O(len log len).
///
/// # Panics
/// Unless the constant term of `f` is 1, and the modulus has no prime factor below `len`.
#[track_caller]
pub fn log_series<M: Modulus>(f: &[Modular<M>], len: usize) -> Vec<Modular<M>> {
    assert!(constant_term(f) == Modular::new(1), "log needs a constant term of 1");
    let slope = convolution(derivative(head(f, len)), inverse_series(f, len));
    resized(integral(head(&slope, len.saturating_sub(1))), len)
}

/// Returns the first `len` coefficients of exp f, in O(len log len).
///
/// # Panics
/// Unless the constant term of `f` is 0, and the modulus has no prime factor below `len`.
#[track_caller]
pub fn exp_series<M: Modulus>(f: &[Modular<M>], len: usize) -> Vec<Modular<M>> {
    assert!(constant_term(f) == Modular::new(0), "exp needs a constant term of 0");
    let f = resized(head(f, len).to_vec(), len);
    let slope = derivative(&f);
    let reciprocals = integral(&vec![Modular::<M>::new(1); slope.len()]);
    // Each round takes g = exp f and h = 1 / g from m coefficients to 2m, by g · (1 + f - log g).
    let (mut g, mut h) = (vec![Modular::new(1)], vec![Modular::new(1)]);
    while g.len() < len {
        let (m, next) = (g.len(), len.min(2 * g.len()));
        let ntt = Ntt::new(2 * m);
        let (known_g, known_h) = (ntt.transform(&g), ntt.transform(&h));
        // With q the part of f' that g obeys, (log g)' = q + h · (g' - gq), and g' - gq starts at
        // x^(m - 1), where g' has ended.
        let gq = ntt.product(ntt.transform(&slope[..m - 1]), &known_g);
        let lag = ntt.product(ntt.transform(&gq[m - 1..2 * m - 1]), &known_h);
        let error: Vec<_> = (m..next).map(|i| f[i] + lag[i - m] * reciprocals[i]).collect();
        g.extend_from_slice(&ntt.product(ntt.transform(&error), &known_g)[..next - m]);
        if next < len {
            double_inverse(&ntt, &g, &mut h, &known_h);
        }
    }
    resized(g, len)
}

fn constant_term<M: Modulus>(f: &[Modular<M>]) -> Modular<M> {
    f.first().copied().unwrap_or_default()
}
