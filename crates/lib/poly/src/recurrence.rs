//! Linear recurrences. Coefficients c stand for `a[i] = c[0] * a[i - 1] + c[1] * a[i - 2] + ...`.
//!
//! ```
//! use algo_modint::Mod998244353 as Mint;
//! use algo_poly::{find_recurrence, recurrence_term};
//!
//! let fibonacci = [0, 1, 1, 2, 3].map(Mint::new);
//! let coefficients = find_recurrence(&fibonacci);
//! assert_eq!(coefficients, [1, 1].map(Mint::new));
//! assert_eq!(recurrence_term(&fibonacci, &coefficients, 30), Mint::new(832_040));
//! ```

use crate::basics::{resized, reversed};
use algo_algebra::Field;
use algo_convolution::{Ntt, convolution};
use algo_modint::{Modular, Modulus};

/// Returns the coefficients of a shortest recurrence that `terms` obey, in O(n²), by the method of
/// Berlekamp and Massey. A recurrence of order d is certain to be found from 2d terms.
#[doc(alias = "Berlekamp-Massey")]
#[doc(alias = "벌리캠프-매시")]
pub fn find_recurrence<T: Field + Eq>(terms: &[T]) -> Vec<T> {
    // A rule is a polynomial whose product with the terms has zeros from its degree on.
    let mut rule = vec![T::one()];
    // The rule before the last growth, how far off it was, and how many terms ago.
    let (mut old_rule, mut old_error, mut age) = (vec![T::one()], T::one(), 0);
    let backwards = reversed(terms);
    for latest in (0..terms.len()).rev() {
        age += 1;
        let error = T::dot_product(&rule, &backwards[latest..]);
        if error == T::zero() {
            continue;
        }
        let mut mended = resized(rule.clone(), rule.len().max(old_rule.len() + age));
        T::subtract_scaled(&mut mended[age..], &old_rule, error / old_error);
        if mended.len() > rule.len() {
            (old_rule, old_error, age) = (rule, error, 0);
        }
        rule = mended;
    }
    rule[1..].iter().map(|&c| T::zero() - c).collect()
}

/// Returns term `index`, from 0, of the sequence that starts with `first_terms` and obeys the d
/// `coefficients`, in O(d log d log index). Only d terms are read, and any modulus works.
///
/// # Panics
/// If there are fewer than d terms.
#[doc(alias = "Kitamasa")]
#[doc(alias = "Bostan-Mori")]
#[doc(alias = "키타마사")]
#[track_caller]
pub fn recurrence_term<M: Modulus>(
    first_terms: &[Modular<M>],
    coefficients: &[Modular<M>],
    mut index: u64,
) -> Modular<M> {
    let order = coefficients.len();
    assert!(first_terms.len() >= order, "a recurrence of order {order} needs {order} first terms");
    // The sequence is the series P / Q. Bostan and Mori: Q(x) · Q(-x) has only even powers, so after
    // widening the fraction by Q(-x), half of the numerator is enough.
    let mut denominator = vec![Modular::new(1)];
    denominator.extend(coefficients.iter().map(|&c| -c));
    let mut numerator = resized(convolution(&first_terms[..order], &denominator), order);
    let ntt = Ntt::new((2 * order + 1).next_power_of_two());
    while index > 0 {
        let own = ntt.transform(&denominator);
        let mirror = own.mirrored();
        let halve = |f: &mut [Modular<M>], spectrum, parity: usize| {
            let product = ntt.product(spectrum, &mirror);
            f.iter_mut().zip(product.chunks(2)).for_each(|(to, pair)| *to = pair[parity]);
        };
        let spectrum = ntt.transform(&numerator);
        halve(&mut numerator, spectrum, (index % 2) as usize);
        halve(&mut denominator, own, 0);
        index /= 2;
    }
    numerator.first().copied().unwrap_or_default()
}
