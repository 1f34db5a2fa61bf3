//! Roots and irreducible factors under a prime modulus p, by the method of Cantor and Zassenhaus.
//!
//! ```
//! use algo_modint::ModInt;
//! use algo_poly::{irreducible_factors, roots};
//!
//! // x³ + x = x(x² + 1), and -1 is no square modulo 7.
//! let f = [0, 1, 0, 1].map(ModInt::<7>::new);
//! assert_eq!(roots(&f), [ModInt::new(0)]);
//! assert_eq!(irreducible_factors(&f), [(f[..2].to_vec(), 1), (f[1..].to_vec(), 1)]);
//! ```

use crate::division::{Divisor, divide};
use crate::euclid::{polynomial_gcd, sum};
use algo_modint::{Modular, Modulus};
use algo_random::{Random, Rng};

/// Returns the distinct roots of f in rising order, in O(n log² n log p) expected.
///
/// # Panics
/// If f is zero.
#[doc(alias = "polynomial root finding")]
#[doc(alias = "다항식의 근")]
#[track_caller]
pub fn roots<M: Modulus>(f: &[Modular<M>]) -> Vec<Modular<M>> {
    let (f, mut power) = (monic(f), vec![Modular::new(0), Modular::new(1)]);
    let mut roots: Vec<_> =
        factors_of_degree(&f, 1, &mut power).iter().map(|factor| -factor[0]).collect();
    roots.sort_by_key(|root| root.val());
    roots
}

/// Returns the monic irreducible factors of f by rising degree, each with its multiplicity, in
/// O(n² log² n log p) expected.
///
/// # Panics
/// If f is zero.
#[doc(alias = "polynomial factorization")]
#[doc(alias = "Cantor-Zassenhaus")]
#[doc(alias = "다항식 인수분해")]
#[track_caller]
pub fn irreducible_factors<M: Modulus>(f: &[Modular<M>]) -> Vec<(Vec<Modular<M>>, usize)> {
    let (mut f, mut power) = (monic(f), vec![Modular::new(0), Modular::new(1)]);
    let (mut found, mut degree) = (Vec::new(), 1);
    while 2 * degree < f.len() {
        for factor in factors_of_degree(&f, degree, &mut power) {
            let mut count = 0;
            while let Some((quotient, _)) =
                Some(divide(&f, &factor)).filter(|(_, rest)| rest.is_empty())
            {
                (f, count) = (quotient, count + 1);
            }
            found.push((factor, count));
        }
        degree += 1;
    }
    found.extend((f.len() > 1).then_some((f, 1)));
    found
}

#[track_caller]
fn monic<M: Modulus>(f: &[Modular<M>]) -> Vec<Modular<M>> {
    let f = polynomial_gcd(f, &[]);
    assert!(!f.is_empty(), "the polynomial is zero");
    f
}

/// The distinct factors of that `degree`, where f has none of a lower one. They are those that f
/// shares with x^(p^degree) - x. `power` is x^(p^(degree - 1)), and moves on to the next.
fn factors_of_degree<M: Modulus>(
    f: &[Modular<M>],
    degree: usize,
    power: &mut Vec<Modular<M>>,
) -> Vec<Vec<Modular<M>>> {
    *power = Divisor::new(f, 2 * f.len()).power(&divide(power, f).1, M::get().into());
    let mut waiting = vec![polynomial_gcd(f, &sum(vec![Modular::new(0), Modular::new(-1)], power))];
    let (mut factors, mut random) = (Vec::new(), Rng::new(1));
    while let Some(product) = waiting.pop() {
        if product.len() == degree + 1 {
            factors.push(product);
        } else if product.len() > 1 {
            let part = polynomial_gcd(&product, &multiple_of_some(&product, degree, &mut random));
            waiting.extend([divide(&product, &part).0, part]);
        }
    }
    factors
}

/// A polynomial that each factor of `product` divides with a chance of about one half.
fn multiple_of_some<M: Modulus>(
    product: &[Modular<M>],
    degree: usize,
    random: &mut Rng,
) -> Vec<Modular<M>> {
    let (ring, p) = (Divisor::new(product, 2 * product.len()), u64::from(M::get()));
    let mut conjugate: Vec<Modular<M>> = (0..2 * degree).map(|_| random.below(p).into()).collect();
    // Modulo each factor, the trace is a random residue of p.
    let mut trace = conjugate.clone();
    for _ in 1..degree {
        conjugate = ring.power(&conjugate, p);
        trace = sum(trace, &conjugate);
    }
    if p == 2 { trace } else { sum(ring.power(&trace, p / 2), &[Modular::new(-1)]) }
}
