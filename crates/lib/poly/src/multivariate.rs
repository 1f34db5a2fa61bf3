//! Polynomials in several variables, under a prime modulus.
//!
//! A `shape` gives the number of coefficients along each variable. They stand in one slice, in
//! which the first variable's exponent changes fastest.
//!
//! ```
//! use algo_modint::Mod998244353 as Mint;
//! use algo_poly::{cyclic_multivariate_product, multivariate_inverse, multivariate_product};
//!
//! // 1 + x + y
//! let f = [1, 1, 1, 0].map(Mint::new);
//! assert_eq!(multivariate_product(&[2, 2], &f, &f), [1, 2, 2, 2].map(Mint::new));
//! assert_eq!(cyclic_multivariate_product(&[2, 2], &f, &f), [3, 2, 2, 2].map(Mint::new));
//! assert_eq!(multivariate_inverse(&[2, 2], &f), [1, -1, -1, 2].map(Mint::new));
//! ```

use crate::basics::{powers, resized, scaled};
use crate::geometric::evaluate_geometric;
use algo_algebra::Ring;
use algo_convolution::convolution;
use algo_modint::{Factorials, Modular, Modulus};

/// Up to this length, a Fourier transform is a product with its matrix.
const SHORT: usize = 64;

/// Returns f · g without the terms that do not fit the `shape`, in O(k n log n) for k variables and
/// n coefficients. The modulus must be above k.
///
/// # Panics
/// Unless both have as many coefficients as the shape.
#[doc(alias = "multivariate convolution")]
#[doc(alias = "다변수 합성곱")]
#[track_caller]
pub fn multivariate_product<M: Modulus>(
    shape: &[usize],
    f: &[Modular<M>],
    g: &[Modular<M>],
) -> Vec<Modular<M>> {
    assert_fit(shape, &[f, g]);
    product_of_starts(shape, f, g)
}

/// Returns the series 1 / f as far as it fits the `shape`, in O(k n log n) for k variables and n
/// coefficients. The modulus must be above k.
///
/// # Panics
/// Unless f has as many coefficients as the shape, and its constant term has an inverse.
#[doc(alias = "2D inverse series")]
#[track_caller]
pub fn multivariate_inverse<M: Modulus>(shape: &[usize], f: &[Modular<M>]) -> Vec<Modular<M>> {
    assert_fit(shape, &[f]);
    let mut g = vec![f[0].checked_inv().expect("the series' constant term has no inverse")];
    // Newton's method works on the places in the slice as it does on exponents.
    while g.len() < f.len() {
        let (known, next) = (g.len(), f.len().min(2 * g.len()));
        let mut excess = product_of_starts(shape, &f[..next], &g);
        excess[0] -= 1;
        let correction = product_of_starts(shape, &excess, &g);
        g.extend(correction[known..].iter().map(|&x| -x));
    }
    g
}

/// Returns f · g where each exponent wraps round at its size in the `shape`, in O(n log n).
///
/// # Panics
/// Unless both have as many coefficients as the shape, and each size divides the modulus less one.
#[doc(alias = "multidimensional cyclic convolution")]
#[doc(alias = "multidimensional DFT")]
#[track_caller]
pub fn cyclic_multivariate_product<M: Modulus>(
    shape: &[usize],
    f: &[Modular<M>],
    g: &[Modular<M>],
) -> Vec<Modular<M>> {
    assert_fit(shape, &[f, g]);
    let order = M::get() as usize - 1;
    assert!(shape.iter().all(|size| order % size == 0), "a size does not divide {order}");
    let transform = |values: &[Modular<M>], turn: fn(Modular<M>) -> Modular<M>| {
        shape.iter().fold(values.to_vec(), |values, &size| {
            transform_axis(&values, size, turn(root_of_unity(size)))
        })
    };
    let product = scaled(&transform(f, |root| root), transform(g, |root| root));
    scaled(&transform(&product, Modular::inv), std::iter::repeat(Modular::new(f.len()).inv()))
}

/// Returns the first residue found whose order is just `size`, which divides the modulus less one.
fn root_of_unity<M: Modulus>(size: usize) -> Modular<M> {
    let (cofactor, size) = (u64::from(M::get() - 1) / size as u64, size as u64);
    let mut roots = (1..M::get()).map(|base| Modular::new(base).pow(cofactor));
    let lower_orders = Vec::from_iter((1..=size / 2).filter(|order| size % order == 0));
    let is_primitive =
        |root: &Modular<M>| lower_orders.iter().all(|&order| root.pow(order).val() != 1);
    roots.find(is_primitive).expect("the modulus is not a prime")
}

#[track_caller]
fn assert_fit<T>(shape: &[usize], polynomials: &[&[T]]) {
    let len: usize = shape.iter().product();
    assert!(
        len > 0 && polynomials.iter().all(|f| f.len() == len),
        "the shape has {len} coefficients"
    );
}

/// The first `f.len()` places of the product.
///
/// Adding two places as numbers carries just where a term does not fit, and each carry raises the
/// sum of a place's quotients by the strides. Weighing the places by s to that sum makes each
/// result a polynomial in s of degree below k, whose constant term has no carry.
fn product_of_starts<M: Modulus>(
    shape: &[usize],
    f: &[Modular<M>],
    g: &[Modular<M>],
) -> Vec<Modular<M>> {
    let (len, mut stride, mut k) = (f.len(), 1, 1);
    let mut ranks = vec![0; len + 1];
    for &size in shape.iter().filter(|&&size| size > 1) {
        stride *= size;
        k += usize::from(stride < len);
        ranks.iter_mut().step_by(stride).skip(1).for_each(|rank| *rank += 1);
    }
    for i in 1..len {
        ranks[i] += ranks[i - 1];
    }
    let (table, mut product) = (Factorials::<Modular<M>>::up_to(k), vec![Modular::new(0); len]);
    for s in 1..=k {
        let weights = |base: Modular<M>| {
            let all: Vec<_> = powers(base).take(ranks[len - 1] + 1).collect();
            Vec::from_iter(ranks[..len].iter().map(|&rank| all[rank]))
        };
        let (down, up) = (weights(Modular::new(1) / s), weights(s.into()));
        let values = resized(convolution(scaled(f, down.iter().copied()), scaled(g, down)), len);
        let at_zero = if s % 2 == 1 { table.binomial(k, s) } else { -table.binomial(k, s) };
        product
            .iter_mut()
            .zip(scaled(&values, up))
            .for_each(|(sum, value)| *sum += value * at_zero);
    }
    product
}

/// Transforms along the first variable, and makes it the last.
fn transform_axis<M: Modulus>(
    values: &[Modular<M>],
    size: usize,
    root: Modular<M>,
) -> Vec<Modular<M>> {
    let (lines, mut result) = (values.len() / size, values.to_vec());
    let matrix: Vec<Vec<_>> = powers(root)
        .take(size.min(SHORT))
        .map(|point| powers(point).take(size.min(SHORT)).collect())
        .collect();
    for (index, line) in values.chunks(size).enumerate() {
        let places = result[index..].iter_mut().step_by(lines);
        if size <= SHORT {
            places.zip(&matrix).for_each(|(place, row)| *place = Modular::dot_product(line, row));
        } else {
            places
                .zip(evaluate_geometric(line, Modular::new(1), root, size))
                .for_each(|(place, value)| *place = value);
        }
    }
    result
}
