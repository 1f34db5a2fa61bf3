//! Composition of power series and its inverse, by the method of Kinoshita and Li.
//!
//! The powers of g are the coefficients of 1 / Q with Q = 1 - y·g(x). Widening that fraction by
//! Q(-x) leaves only even powers of x below, so each round halves the length in x and doubles that
//! in y.
//!
//! ```
//! use algo_modint::Mod998244353 as Mint;
//! use algo_poly::{compose, compositional_inverse};
//!
//! let f = [0, 1, -1].map(Mint::new);
//! let catalan = compositional_inverse(&f, 6);
//! assert_eq!(catalan, [0, 1, 1, 2, 5, 14].map(Mint::new));
//! assert_eq!(compose(&f, &catalan, 4), [0, 1, 0, 0].map(Mint::new));
//! ```

use crate::basics::{head, integral, resized, reversed, scaled};
use crate::powers::unit_power;
use algo_convolution::{Ntt, Spectrum};
use algo_modint::{Modular, Modulus};

/// Returns the first `len` coefficients of f(g(x)), in O(len log² len).
///
/// # Panics
/// Unless the constant term of `g` is 0.
#[doc(alias = "FPS composition")]
#[doc(alias = "Kinoshita-Li")]
#[doc(alias = "다항식 합성")]
#[track_caller]
pub fn compose<M: Modulus>(f: &[Modular<M>], g: &[Modular<M>], len: usize) -> Vec<Modular<M>> {
    let size = len.next_power_of_two();
    let (ntt, mut denominator) = (Ntt::new(4 * size), Denominator::new(g, size));
    let mirrors: Vec<_> = (0..size.ilog2()).map(|_| denominator.halve(&ntt)).collect();
    // The highest rows of f(1 / y) / Q, up to y^0. With one coefficient in x, Q is 1.
    let mut rows = reversed(&resized(head(f, size).to_vec(), size));
    for (mirror, round) in mirrors.iter().rev().zip(0..) {
        let (width, mut spread) = (1usize << round, vec![Modular::new(0); 4 * size]);
        for (to, from) in spread.chunks_mut(4 * width).zip(rows.chunks(width)) {
            to.iter_mut().step_by(2).zip(from).for_each(|(to, &from)| *to = from);
        }
        let product = ntt.product(ntt.transform(&spread), mirror);
        rows = product[2 * size..]
            .chunks(4 * width)
            .flat_map(|row| &row[..2 * width])
            .copied()
            .collect();
    }
    resized(rows, len)
}

/// Returns the dot product of `weights` with each of the first `count` powers of g, from g^0 on,
/// in O(n log² n + count) for n weights.
///
/// # Panics
/// Unless the constant term of `g` is 0.
///
/// ```
/// use algo_modint::Mod998244353 as Mint;
///
/// // The ways to write 3 as a sum of 0, 1, 2 or 3 ones and twos.
/// let ways = algo_poly::power_projection(&[0, 1, 1].map(Mint::new), &[0, 0, 0, 1].map(Mint::new), 4);
/// assert_eq!(ways, [0, 0, 2, 1].map(Mint::new));
/// ```
#[track_caller]
pub fn power_projection<M: Modulus>(
    g: &[Modular<M>],
    weights: &[Modular<M>],
    count: usize,
) -> Vec<Modular<M>> {
    let size = weights.len().next_power_of_two();
    let (ntt, mut denominator) = (Ntt::new(4 * size), Denominator::new(g, size));
    // Only the last coefficient in x is wanted, and its index is odd in every round.
    let mut numerator = reversed(&resized(weights.to_vec(), size));
    while denominator.width > 1 {
        let width = denominator.width;
        let product =
            ntt.product(ntt.transform(&spaced(&numerator, width)), &denominator.halve(&ntt));
        numerator = every_other(&product[1..], width);
    }
    resized(numerator, count)
}

/// Returns the first `len` coefficients of the g with f(g(x)) = x, in O(len log² len).
///
/// # Panics
/// Unless f starts with 0 and then a nonzero coefficient, and the modulus is a prime of at least
/// `len`.
#[doc(alias = "series reversion")]
#[doc(alias = "Lagrange inversion")]
#[doc(alias = "역함수")]
#[track_caller]
pub fn compositional_inverse<M: Modulus>(f: &[Modular<M>], len: usize) -> Vec<Modular<M>> {
    let slope = f.get(1).and_then(|slope| slope.checked_inv()).expect("the series has no inverse");
    let m = len.max(2) - 1;
    let mut weights = vec![Modular::new(0); m];
    weights.push(Modular::new(1));
    // Lagrange: m · [x^m] f^i = i · [x^(m - i)] (x / g)^m.
    let power = reversed(&integral(&power_projection(f, &weights, m + 1)[1..])[1..]);
    let mut g = scaled(&unit_power(&power, Modular::new(-1) / m, m), std::iter::repeat(slope));
    g.insert(0, Modular::new(0));
    resized(g, len)
}

/// Q as one row for each power of y. The first row is always 1.
struct Denominator<M> {
    rows: Vec<Modular<M>>,
    width: usize,
}

impl<M: Modulus> Denominator<M> {
    #[track_caller]
    fn new(g: &[Modular<M>], width: usize) -> Self {
        assert!(
            g.iter().take(1).all(|&first| first == Modular::new(0)),
            "the constant term must be 0"
        );
        let mut rows = resized(vec![Modular::new(1)], width);
        rows.extend(head(g, width).iter().map(|&x| -x));
        Self { rows: resized(rows, 2 * width), width }
    }

    /// Becomes V with V(x²) = Q(x) · Q(-x), and returns Q(-x) transformed.
    fn halve(&mut self, ntt: &Ntt<M>) -> Spectrum<M> {
        let own = ntt.transform(&spaced(&self.rows, self.width));
        let mirror = own.mirrored();
        self.rows = every_other(&ntt.product(own, &mirror), self.width);
        self.width /= 2;
        // The last row has wrapped round onto the first.
        self.rows[0] -= 1;
        self.rows.extend_from_within(..self.width);
        self.rows[..self.width].fill(Modular::new(0));
        self.rows[0] += 1;
        mirror
    }
}

/// The rows with a gap after each, so that those of a product do not overlap.
fn spaced<M: Modulus>(rows: &[Modular<M>], width: usize) -> Vec<Modular<M>> {
    let mut spaced = vec![Modular::new(0); 2 * rows.len()];
    spaced
        .chunks_mut(2 * width)
        .zip(rows.chunks(width))
        .for_each(|(to, row)| to[..width].copy_from_slice(row));
    spaced
}

/// Every other one of the first `width` coefficients, in each row of a product.
fn every_other<T: Copy>(product: &[T], width: usize) -> Vec<T> {
    product.chunks(2 * width).flat_map(|row| row[..width].iter().step_by(2)).copied().collect()
}
