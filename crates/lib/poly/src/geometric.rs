//! Values at the points a, ar, ar² and so on, and back, under a prime modulus.
//!
//! ```
//! use algo_modint::Mod998244353 as Mint;
//! use algo_poly::{evaluate_geometric, interpolate_geometric};
//!
//! let (f, first, ratio) = ([1, 0, 2].map(Mint::new), Mint::new(1), Mint::new(10));
//! let values = evaluate_geometric(&f, first, ratio, 3);
//! assert_eq!(values, [3, 201, 20_001].map(Mint::new));
//! assert_eq!(interpolate_geometric(&values, first, ratio), f);
//! ```

use crate::basics::{evaluate, inverses, powers, reversed, scaled};
use crate::products::correlate;
use algo_convolution::convolution;
use algo_modint::{Modular, Modulus};

/// Returns f at `count` points, from `first` on and each `ratio` times the last, in
/// O((n + count) log(n + count)).
#[doc(alias = "chirp z-transform")]
#[doc(alias = "Bluestein")]
#[doc(alias = "CZT")]
pub fn evaluate_geometric<M: Modulus>(
    f: &[Modular<M>],
    first: Modular<M>,
    ratio: Modular<M>,
    count: usize,
) -> Vec<Modular<M>> {
    let f = scaled(f, powers(first));
    let Some(inverse) = ratio.checked_inv() else {
        let (at_first, at_zero) = (f.iter().sum(), evaluate(&f, ratio));
        return (0..count).map(|i| if i == 0 { at_first } else { at_zero }).collect();
    };
    // i · j = C(i + j, 2) - C(i, 2) - C(j, 2)
    let chirps: Vec<_> = chirp(ratio).take(f.len() + count).collect();
    scaled(&correlate(&chirps, &scaled(&f, chirp(inverse)), count), chirp(inverse))
}

/// Returns the n coefficients of the polynomial that has `values` at the points from `first` on,
/// each `ratio` times the last, in O(n log n).
///
/// # Panics
/// If a point is repeated.
#[doc(alias = "inverse chirp z-transform")]
#[track_caller]
pub fn interpolate_geometric<M: Modulus>(
    values: &[Modular<M>],
    first: Modular<M>,
    ratio: Modular<M>,
) -> Vec<Modular<M>> {
    let (n, one) = (values.len(), Modular::new(1));
    match *values {
        [] | [_] => return values.to_vec(),
        // Only here can the ratio be 0.
        [y, z] => {
            let slope = (z - y) / (first * ratio - first);
            return vec![y - slope * first, slope];
        }
        _ => {}
    }
    // The products of 1 - r^j, for j from 1 to i.
    let mut products = vec![one];
    powers(ratio)
        .skip(1)
        .take(n)
        .for_each(|power| products.push(products[products.len() - 1] * (one - power)));
    let over = inverses(&products[..n]);
    let sign = |i: usize| if i % 2 == 0 { one } else { -one };
    // Lagrange: each value over the product of its point's distances from the others.
    let shifts = chirp(ratio).zip(powers((one / ratio).pow(n as u64 - 2)));
    let weights =
        shifts.take(n).enumerate().map(|(i, (a, b))| sign(i) * a * b * over[i] * over[n - 1 - i]);
    let fractions = evaluate_geometric(&scaled(values, weights), one, ratio, n);
    // The product of all 1 - r^i·x, by the q-binomial theorem.
    let binomial = |k: usize| if k == 0 { one } else { products[n] * over[k] * over[n - k] };
    let denominator =
        chirp(ratio).take(n).enumerate().map(|(k, power)| sign(k) * power * binomial(k));
    scaled(&reversed(&convolution(fractions, denominator)[..n]), powers(one / first))
}

/// `ratio` to the powers C(0, 2), C(1, 2) and so on.
fn chirp<M: Modulus>(ratio: Modular<M>) -> impl Iterator<Item = Modular<M>> {
    powers(ratio)
        .scan(Modular::new(1), |product, power| Some(std::mem::replace(product, *product * power)))
}
