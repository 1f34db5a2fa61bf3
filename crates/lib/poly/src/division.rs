//! Division of polynomials, with a remainder.

use crate::basics::{head, resized, reversed, trimmed};
use crate::series::inverse_series;
use algo_algebra::Ring;
use algo_convolution::convolution;
use algo_modint::{Modular, Modulus};

/// Up to this length of the quotient or the divisor, long division is the faster.
const SHORT: usize = 32;

/// Returns the quotient and the remainder of f by g, with no zeros at their ends, in O(n log n).
///
/// # Panics
/// If g is zero, or its leading coefficient has no inverse.
///
/// ```
/// use algo_modint::Mod998244353 as Mint;
///
/// // x² + 3 = (x - 1)(x + 1) + 4
/// let (quotient, rest) = algo_poly::divide(&[3, 0, 1].map(Mint::new), &[1, 1].map(Mint::new));
/// assert_eq!((quotient, rest), (vec![Mint::new(-1), Mint::new(1)], vec![Mint::new(4)]));
/// ```
#[doc(alias = "polynomial division")]
#[doc(alias = "다항식 나눗셈")]
#[track_caller]
pub fn divide<M: Modulus>(
    f: &[Modular<M>],
    g: &[Modular<M>],
) -> (Vec<Modular<M>>, Vec<Modular<M>>) {
    let (f, g) = (trimmed(f.to_vec()), trimmed(g.to_vec()));
    assert!(!g.is_empty(), "attempt to divide by the zero polynomial");
    Divisor::new(&g, f.len()).divide(f)
}

/// A polynomial that is ready to divide many others. It has no zeros at its end.
pub(crate) struct Divisor<'a, M> {
    g: &'a [Modular<M>],
    /// The series 1 / g with the coefficients of g reversed: only its start, if that is short.
    inverse: Vec<Modular<M>>,
}

impl<'a, M: Modulus> Divisor<'a, M> {
    /// Prepares for dividends of up to `len` coefficients.
    #[track_caller]
    pub fn new(g: &'a [Modular<M>], len: usize) -> Self {
        let terms = (len + 1).saturating_sub(g.len());
        let terms = if terms.min(g.len()) <= SHORT { 1 } else { terms };
        Self { g, inverse: inverse_series(&reversed(&g[g.len().saturating_sub(terms)..]), terms) }
    }

    pub fn divide(&self, mut f: Vec<Modular<M>>) -> (Vec<Modular<M>>, Vec<Modular<M>>) {
        let (degree, terms) = (self.g.len() - 1, (f.len() + 1).saturating_sub(self.g.len()));
        if self.inverse.len() == 1 {
            for i in (0..terms).rev() {
                let factor = f[i + degree] * self.inverse[0];
                Modular::subtract_scaled(&mut f[i..], &self.g[..degree], factor);
                f[i + degree] = factor;
            }
            return (f.split_off(degree.min(f.len())), trimmed(f));
        }
        // Read from the top down, the quotient is a quotient of series.
        let quotient = convolution(f.iter().rev().take(terms), head(&self.inverse, terms));
        let quotient = reversed(&resized(quotient, terms));
        f.truncate(degree);
        let taken = convolution(head(&quotient, degree), &self.g[..degree]);
        f.iter_mut().zip(taken).for_each(|(x, y)| *x -= y);
        (quotient, trimmed(f))
    }

    /// `base`, which is reduced, to the power `exponent`. It must be prepared for squares.
    pub fn power(&self, base: &[Modular<M>], exponent: u64) -> Vec<Modular<M>> {
        (0..u64::BITS - exponent.leading_zeros()).rev().fold(vec![Modular::new(1)], |power, bit| {
            let square = self.product(&power, &power);
            if (exponent >> bit) & 1 == 1 { self.product(&square, base) } else { square }
        })
    }

    pub fn product(&self, a: &[Modular<M>], b: &[Modular<M>]) -> Vec<Modular<M>> {
        self.divide(convolution(a, b)).1
    }
}
