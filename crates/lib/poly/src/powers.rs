//! Powers and square roots of power series.
//!
//! ```
//! use algo_modint::Mod998244353 as Mint;
//! use algo_poly::{pow_series, sqrt_series};
//!
//! let square = pow_series(&[0, 1, 3].map(Mint::new), 2, 5);
//! assert_eq!(square, [0, 0, 1, 6, 9].map(Mint::new));
//! assert_eq!(pow_series(&sqrt_series(&square, 5).unwrap(), 2, 5), square);
//! ```

use crate::basics::{head, resized, scaled};
use crate::series::{exp_series, inverse_series, log_series};
use algo_convolution::convolution;
use algo_modint::{Modular, Modulus};
use algo_number::sqrt_mod;
use std::iter::repeat;

/// Returns the first `len` coefficients of f to the power `exponent`, in O(len log len). 0^0 is 1.
///
/// # Panics
/// Unless the modulus is a prime of at least `len`.
#[doc(alias = "polynomial power")]
#[doc(alias = "다항식 거듭제곱")]
#[track_caller]
pub fn pow_series<M: Modulus>(f: &[Modular<M>], exponent: u64, len: usize) -> Vec<Modular<M>> {
    power_by(lowest_term(head(f, len)), exponent, len, |lowest, len| {
        unit_power(&f[lowest..], exponent.into(), len)
    })
}

/// Returns the first `len` coefficients of a g with g² = f modulo x^len, or `None` if there is
/// none, in O(len log len). The modulus must be an odd prime.
#[doc(alias = "polynomial square root")]
#[doc(alias = "다항식 제곱근")]
pub fn sqrt_series<M: Modulus>(f: &[Modular<M>], len: usize) -> Option<Vec<Modular<M>>> {
    let f = head(f, len);
    root_by(lowest_term(f), len, |lowest, len| {
        if lowest_term(&f[lowest + 1..]).is_none() {
            return resized(vec![Modular::new(1)], len);
        }
        let over_lowest = Modular::new(1) / f[lowest];
        let f = resized(scaled(&f[lowest..], repeat(over_lowest)), len);
        // Newton's method: g + (f - g²) / 2g is right to twice as many terms as g.
        let (mut g, half) = (vec![Modular::new(1)], Modular::<M>::new(1) / 2);
        while g.len() < len {
            let (known, next) = (g.len(), len.min(2 * g.len()));
            let square = resized(convolution(&g, &g), next);
            let error = (known..next).map(|i| (f[i] - square[i]) * half);
            g.extend_from_slice(
                &convolution(error, inverse_series(&g, next - known))[..next - known],
            );
        }
        g
    })
}

/// The first `len` coefficients of (f / f(0))^`exponent`.
pub(crate) fn unit_power<M: Modulus>(
    f: &[Modular<M>],
    exponent: Modular<M>,
    len: usize,
) -> Vec<Modular<M>> {
    let log = log_series(&scaled(head(f, len.max(1)), repeat(Modular::new(1) / f[0])), len);
    exp_series(&scaled(&log, repeat(exponent)), len)
}

fn lowest_term<M: Modulus>(f: &[Modular<M>]) -> Option<(usize, Modular<M>)> {
    f.iter().copied().enumerate().find(|&(_, value)| value != Modular::new(0))
}

/// A power of the series with that `lowest` term. `of_unit(degree, len)` gives the same power of
/// the series divided by that term.
pub(crate) fn power_by<M: Modulus>(
    lowest: Option<(usize, Modular<M>)>,
    exponent: u64,
    len: usize,
    of_unit: impl FnOnce(usize, usize) -> Vec<Modular<M>>,
) -> Vec<Modular<M>> {
    match lowest.map(|(degree, value)| (degree, value, exponent.saturating_mul(degree as u64))) {
        _ if exponent == 0 => resized(vec![Modular::new(1)], len),
        Some((degree, value, shift)) if shift < len as u64 => {
            times_term(&of_unit(degree, len - shift as usize), shift as usize, value.pow(exponent))
        }
        _ => vec![Modular::new(0); len],
    }
}

/// As `power_by`, for a square root.
pub(crate) fn root_by<M: Modulus>(
    lowest: Option<(usize, Modular<M>)>,
    len: usize,
    of_unit: impl FnOnce(usize, usize) -> Vec<Modular<M>>,
) -> Option<Vec<Modular<M>>> {
    let Some((degree, value)) = lowest else { return Some(vec![Modular::new(0); len]) };
    let root = sqrt_mod(value.val().into(), M::get().into()).filter(|_| degree % 2 == 0)?;
    Some(times_term(&of_unit(degree, len - degree / 2), degree / 2, root.into()))
}

fn times_term<M: Modulus>(f: &[Modular<M>], degree: usize, value: Modular<M>) -> Vec<Modular<M>> {
    let mut product = vec![Modular::new(0); degree];
    product.extend(f.iter().map(|&x| x * value));
    product
}
