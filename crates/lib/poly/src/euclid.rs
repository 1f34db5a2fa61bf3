//! Greatest common divisors of polynomials under a prime modulus, by the half-GCD method.
//!
//! ```
//! use algo_modint::Mod998244353 as Mint;
//! use algo_poly::{inverse_modulo, polynomial_gcd};
//!
//! let (x, g) = ([0, 1].map(Mint::new), [-1, 0, 1].map(Mint::new));
//! assert_eq!(polynomial_gcd(&[2, 2].map(Mint::new), &g), [1, 1].map(Mint::new));
//! assert_eq!(inverse_modulo(&x, &g).unwrap(), x);
//! ```

use crate::basics::{resized, scaled, trimmed};
use crate::division::divide;
use algo_convolution::convolution;
use algo_modint::{Modular, Modulus};
use std::iter::repeat;

/// Two neighbours in the sequence of remainders, or their cofactors.
type Pair<M> = [Vec<Modular<M>>; 2];

/// Some steps of Euclid's algorithm, as what they make of (1, 0) and of (0, 1).
type Steps<M> = [Pair<M>; 2];

/// Below this length, single steps are the faster.
const SHORT: usize = 96;

/// Returns the monic greatest common divisor of f and g, or nothing if both are zero, in
/// O(n log² n).
#[doc(alias = "half-GCD")]
#[doc(alias = "다항식 최대공약수")]
pub fn polynomial_gcd<M: Modulus>(f: &[Modular<M>], g: &[Modular<M>]) -> Vec<Modular<M>> {
    let gcd = run([trimmed(f.to_vec()), trimmed(g.to_vec())], &mut []);
    gcd.last().map_or(Vec::new(), |&top| scaled(&gcd, repeat(Modular::new(1) / top)))
}

/// Returns the h of lower degree than g with f · h ≡ 1 modulo g, with no zeros at its end, or
/// `None` if f and g share a factor, in O(n log² n).
///
/// # Panics
/// If g is zero.
#[doc(alias = "polynomial modular inverse")]
#[doc(alias = "다항식 역원")]
#[track_caller]
pub fn inverse_modulo<M: Modulus>(f: &[Modular<M>], g: &[Modular<M>]) -> Option<Vec<Modular<M>>> {
    let mut cofactors = [[Vec::new(), vec![Modular::new(1)]]];
    let [gcd] = run([trimmed(g.to_vec()), divide(f, g).1], &mut cofactors)[..] else { return None };
    Some(scaled(&cofactors[0][0], repeat(Modular::new(1) / gcd)))
}

/// Runs Euclid's algorithm to its end, with the same steps on the `followers`.
fn run<M: Modulus>(mut pair: Pair<M>, followers: &mut [Pair<M>]) -> Vec<Modular<M>> {
    while !pair[1].is_empty() {
        step(&mut pair, followers);
        if pair[1].len() >= SHORT {
            let steps = half_way(pair.clone());
            followers.iter_mut().chain([&mut pair]).for_each(|pair| *pair = apply(&steps, pair));
        }
    }
    std::mem::take(&mut pair[0])
}

fn step<M: Modulus>(pair: &mut Pair<M>, followers: &mut [Pair<M>]) {
    let (quotient, rest) = divide(&pair[0], &pair[1]);
    *pair = [std::mem::take(&mut pair[1]), rest];
    for [a, b] in followers {
        *a = sum(std::mem::take(a), &convolution(quotient.iter().map(|&x| -x), &*b));
        std::mem::swap(a, b);
    }
}

/// The steps that bring the second degree below half of the first, which is the higher. The upper
/// halves of two polynomials decide the steps that take off a quarter.
fn half_way<M: Modulus>(mut pair: Pair<M>) -> Steps<M> {
    let (goal, one) = (pair[0].len() / 2, vec![Modular::new(1)]);
    let mut steps = [[one.clone(), Vec::new()], [Vec::new(), one]];
    let above =
        |pair: &Pair<M>, cut: usize| [0, 1].map(|i| pair[i][cut.min(pair[i].len())..].to_vec());
    if pair[0].len() < SHORT || pair[1].len() <= goal {
        while pair[1].len() > goal {
            step(&mut pair, &mut steps);
        }
        return steps;
    }
    steps = half_way(above(&pair, goal));
    pair = apply(&steps, &pair);
    if pair[1].len() > goal {
        step(&mut pair, &mut steps);
    }
    if pair[1].len() <= goal {
        return steps;
    }
    let later = half_way(above(&pair, 2 * goal + 1 - pair[0].len()));
    steps.map(|column| apply(&later, &column))
}

fn apply<M: Modulus>([first, second]: &Steps<M>, [a, b]: &Pair<M>) -> Pair<M> {
    [0, 1].map(|row| sum(convolution(&first[row], a), &convolution(&second[row], b)))
}

/// f + g, with no zeros at its end.
pub(crate) fn sum<M: Modulus>(f: Vec<Modular<M>>, g: &[Modular<M>]) -> Vec<Modular<M>> {
    let len = f.len().max(g.len());
    let mut f = resized(f, len);
    f.iter_mut().zip(g).for_each(|(x, &y)| *x += y);
    trimmed(f)
}
