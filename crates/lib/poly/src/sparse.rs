//! Power series with few terms, whose functions obey short recurrences.

use crate::basics::integral;
use crate::powers::{power_by, root_by};
use algo_modint::{Modular, Modulus};

/// A power series with k terms. Each method takes O(k · len) for the first `len` coefficients of
/// its result, and needs a prime modulus of at least `len`.
///
/// ```
/// use algo_modint::Mod998244353 as Mint;
///
/// let f = algo_poly::SparseSeries::new([(0, Mint::new(1)), (2, Mint::new(-1))]);
/// assert_eq!(f.inverse(5), [1, 0, 1, 0, 1].map(Mint::new));
/// assert_eq!(f.pow(2, 5), [1, 0, -2, 0, 1].map(Mint::new));
/// ```
#[doc(alias = "sparse FPS")]
#[doc(alias = "희소 다항식")]
#[derive(Clone, Debug)]
pub struct SparseSeries<M> {
    /// By rising degree, with no zeros.
    terms: Vec<(usize, Modular<M>)>,
}

impl<M: Modulus> SparseSeries<M> {
    /// Makes the sum of the terms `(degree, coefficient)`, in O(k log k).
    ///
    /// # Panics
    /// If a degree is repeated.
    #[track_caller]
    pub fn new(terms: impl IntoIterator<Item = (usize, Modular<M>)>) -> Self {
        let mut terms: Vec<_> =
            terms.into_iter().filter(|term| term.1 != Modular::new(0)).collect();
        terms.sort_by_key(|term| term.0);
        assert!(terms.windows(2).all(|pair| pair[0].0 < pair[1].0), "a degree is repeated");
        Self { terms }
    }

    /// Returns 1 / f.
    ///
    /// # Panics
    /// If the constant term is 0.
    #[track_caller]
    pub fn inverse(&self, len: usize) -> Vec<Modular<M>> {
        self.quotient((0..len).map(|n| Modular::new(u32::from(n == 0))).collect())
    }

    /// Returns log f.
    ///
    /// # Panics
    /// Unless the constant term is 1.
    #[track_caller]
    pub fn log(&self, len: usize) -> Vec<Modular<M>> {
        assert!(self.constant_term() == Modular::new(1), "log needs a constant term of 1");
        let mut slope = vec![Modular::new(0); len.saturating_sub(1)];
        for &(degree, value) in self.terms[1..].iter().filter(|term| term.0 < len) {
            slope[degree - 1] = value * degree;
        }
        integral(&self.quotient(slope))[..len].to_vec()
    }

    /// Returns exp f.
    ///
    /// # Panics
    /// Unless the constant term is 0.
    #[track_caller]
    pub fn exp(&self, len: usize) -> Vec<Modular<M>> {
        assert!(self.constant_term() == Modular::new(0), "exp needs a constant term of 0");
        // g' = f' · g
        let zero = Modular::new(0);
        solve(self.terms.iter().map(|&(degree, value)| (degree, value * degree, zero)), len)
    }

    /// Returns f to the power `exponent`. 0^0 is 1.
    pub fn pow(&self, exponent: u64, len: usize) -> Vec<Modular<M>> {
        power_by(self.terms.first().copied(), exponent, len, |_, len| {
            self.unit_power(exponent.into(), len)
        })
    }

    /// Returns a g with g² = f modulo x^len, or `None` if there is none. The modulus must be odd.
    pub fn sqrt(&self, len: usize) -> Option<Vec<Modular<M>>> {
        let lowest = self.terms.first().copied().filter(|term| term.0 < len);
        root_by(lowest, len, |_, len| self.unit_power(Modular::new(1) / 2, len))
    }

    fn constant_term(&self) -> Modular<M> {
        self.terms.first().filter(|term| term.0 == 0).map_or(Modular::new(0), |term| term.1)
    }

    #[track_caller]
    fn quotient(&self, mut g: Vec<Modular<M>>) -> Vec<Modular<M>> {
        let scale =
            self.constant_term().checked_inv().expect("the series' constant term has no inverse");
        for n in 0..g.len() {
            let terms = self.terms[1..].iter().take_while(|term| term.0 <= n);
            let known: Modular<M> = terms.map(|&(degree, value)| value * g[n - degree]).sum();
            g[n] = (g[n] - known) * scale;
        }
        g
    }

    /// A power g of u, the series over its lowest term, from u · g' = exponent · u' · g.
    fn unit_power(&self, exponent: Modular<M>, len: usize) -> Vec<Modular<M>> {
        let (lowest, scale) = (self.terms[0].0, Modular::new(1) / self.terms[0].1);
        let unit = self.terms[1..].iter().map(|&(degree, value)| (degree - lowest, value * scale));
        solve(unit.map(|(degree, value)| (degree, value * degree * (exponent + 1), -value)), len)
    }
}

/// The g with `g[0]` = 1 and `g[n]` = the sum of (a / n + b) · `g[n - d]` over the terms (d, a, b).
fn solve<M: Modulus>(
    terms: impl Iterator<Item = (usize, Modular<M>, Modular<M>)>,
    len: usize,
) -> Vec<Modular<M>> {
    let (terms, mut g) = (Vec::from_iter(terms), vec![Modular::new(1); len]);
    let reciprocals = integral(&g[len.min(1)..]);
    for n in 1..len {
        let (mut over_n, mut plain) = (0u128, 0u128);
        for &(degree, a, b) in terms.iter().take_while(|term| term.0 <= n) {
            let earlier = u64::from(g[n - degree].val());
            over_n += u128::from(u64::from(a.val()) * earlier);
            plain += u128::from(u64::from(b.val()) * earlier);
        }
        g[n] = reciprocals[n] * over_n + plain;
    }
    g
}
