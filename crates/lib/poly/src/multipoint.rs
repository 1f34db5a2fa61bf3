//! From coefficients to values at many points, and back.
//!
//! ```
//! use algo_modint::Mod998244353 as Mint;
//! use algo_poly::{evaluate_many, interpolate};
//!
//! let (f, points) = ([1, 0, 2].map(Mint::new), [0, 1, 10].map(Mint::new));
//! let values = evaluate_many(&f, &points);
//! assert_eq!(values, [1, 3, 201].map(Mint::new));
//! assert_eq!(interpolate(&points, &values), f);
//! ```

use crate::basics::{derivative, inverses, resized, reversed, scaled};
use crate::inverse_series;
use crate::products::{correlate, product};
use algo_algebra::Ring;
use algo_convolution::convolution;
use algo_modint::{Modular, Modulus};

/// Up to this many points are worked on directly, in quadratic time.
const LEAF: usize = 32;

/// Returns f at each of `points`, which may repeat, in O(n log n + m log² m) for m points.
#[doc(alias = "multipoint evaluation")]
#[doc(alias = "다중 대입값 계산")]
pub fn evaluate_many<M: Modulus>(f: &[Modular<M>], points: &[Modular<M>]) -> Vec<Modular<M>> {
    if points.is_empty() { Vec::new() } else { ProductTree::new(points).values_of(f) }
}

/// Returns the n coefficients of the polynomial that has `values` at the n `points`, in
/// O(n log² n).
///
/// # Panics
/// If the two differ in length, or a point is repeated.
#[doc(alias = "Lagrange")]
#[doc(alias = "다항식 보간법")]
#[track_caller]
pub fn interpolate<M: Modulus>(points: &[Modular<M>], values: &[Modular<M>]) -> Vec<Modular<M>> {
    assert_eq!(points.len(), values.len(), "each point needs one value");
    if points.is_empty() {
        return Vec::new();
    }
    // Lagrange: with P the product of all x - p, the sum of value / P'(p) · P / (x - p).
    let tree = ProductTree::new(points);
    let slopes = tree.values_of(&derivative(&reversed(&tree.product)));
    assert!(!slopes.contains(&Modular::new(0)), "a point is repeated");
    reversed(&tree.numerator(&scaled(values, inverses(&slopes))))
}

/// Returns b with f = the sum of `b[i]` · (x - `points[0]`) ··· (x - `points[i - 1]`), in
/// O(n log² n): the divided differences of f. The points may repeat.
///
/// # Panics
/// If the two differ in length.
///
/// ```
/// use algo_modint::Mod998244353 as Mint;
///
/// // x² = 0 + 1 · x + 1 · x(x - 1)
/// let (f, points) = ([0, 0, 1].map(Mint::new), [0, 1, 2].map(Mint::new));
/// assert_eq!(algo_poly::to_newton_basis(&f, &points), [0, 1, 1].map(Mint::new));
/// ```
#[doc(alias = "falling factorial basis")]
#[doc(alias = "뉴턴 기저")]
#[track_caller]
pub fn to_newton_basis<M: Modulus>(f: &[Modular<M>], points: &[Modular<M>]) -> Vec<Modular<M>> {
    assert_eq!(f.len(), points.len(), "each coefficient needs one point");
    let mut differences = Vec::with_capacity(f.len());
    if !f.is_empty() {
        let tree = ProductTree::new(points);
        tree.divided_differences(&tree.dots(f), &mut differences);
    }
    differences
}

/// The product of 1 - p·x over some points p, and the same for each half of them.
struct ProductTree<'a, M> {
    points: &'a [Modular<M>],
    product: Vec<Modular<M>>,
    halves: Option<Box<[Self; 2]>>,
}

impl<'a, M: Modulus> ProductTree<'a, M> {
    fn new(points: &'a [Modular<M>]) -> Self {
        if points.len() <= LEAF {
            let mut product = resized(vec![Modular::new(1)], points.len() + 1);
            for (degree, &point) in points.iter().enumerate() {
                (0..=degree)
                    .rev()
                    .for_each(|i| product[i + 1] = product[i + 1] - product[i] * point);
            }
            return Self { points, product, halves: None };
        }
        let (left, right) = points.split_at(points.len() / 2);
        let halves = Box::new([Self::new(left), Self::new(right)]);
        Self {
            points,
            product: product(&halves[0].product, &halves[1].product),
            halves: Some(halves),
        }
    }

    /// f(p) is the dot product of f with the series 1 / (1 - p·x). So correlate f with the inverse
    /// of the whole product, and on the way down with the factors of all the other points.
    fn values_of(&self, f: &[Modular<M>]) -> Vec<Modular<M>> {
        let mut values = Vec::with_capacity(self.points.len());
        self.descend(&self.dots(f), &mut values);
        values
    }

    fn dots(&self, f: &[Modular<M>]) -> Vec<Modular<M>> {
        correlate(f, &inverse_series(&self.product, f.len().max(1)), self.points.len())
    }

    /// As `descend`, but each point keeps the factors of those before it.
    fn divided_differences(&self, dots: &[Modular<M>], found: &mut Vec<Modular<M>>) {
        let Some([left, right]) = self.halves.as_deref() else {
            let mut dots = dots.to_vec();
            for (later, &point) in self.points.iter().enumerate().rev() {
                (0..later).for_each(|i| dots[i] = dots[i] - dots[i + 1] * point);
            }
            return found.extend(dots);
        };
        left.divided_differences(&correlate(dots, &right.product, left.points.len()), found);
        right.divided_differences(&dots[left.points.len()..], found);
    }

    fn descend(&self, dots: &[Modular<M>], values: &mut Vec<Modular<M>>) {
        let Some([left, right]) = self.halves.as_deref() else {
            let mut sums = vec![Modular::new(0); self.points.len()];
            self.for_each_power(|i, row| Modular::subtract_scaled(&mut sums, row, -dots[i]));
            return values.extend(sums);
        };
        left.descend(&correlate(dots, &right.product, left.points.len()), values);
        right.descend(&correlate(dots, &left.product, right.points.len()), values);
    }

    /// The sum of weight / (1 - p·x) over the points, times the product.
    fn numerator(&self, weights: &[Modular<M>]) -> Vec<Modular<M>> {
        let Some([left, right]) = self.halves.as_deref() else {
            let mut sums = weights.to_vec();
            self.for_each_power(|i, row| sums[i] = Modular::dot_product(row, weights));
            return sums;
        };
        let (first, second) = weights.split_at(left.points.len());
        let first = convolution(left.numerator(first), &right.product);
        let second = convolution(right.numerator(second), &left.product);
        first.iter().zip(second).map(|(&a, b)| a + b).collect()
    }

    /// Calls `visit` with each i, and for each point p the coefficient of x^i in the product over
    /// 1 - p·x.
    fn for_each_power(&self, mut visit: impl FnMut(usize, &[Modular<M>])) {
        let mut row = vec![Modular::new(0); self.points.len()];
        for i in 0..row.len() {
            row.iter_mut()
                .zip(self.points)
                .for_each(|(x, point)| *x = *x * point + self.product[i]);
            visit(i, &row);
        }
    }
}
