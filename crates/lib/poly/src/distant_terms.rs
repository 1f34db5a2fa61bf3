//! Runs of terms far out in a linear recurrence.

use crate::basics::resized;
use crate::products::correlate;
use crate::series::inverse_series;
use algo_convolution::convolution;
use algo_modint::{Modular, Modulus};

/// Returns `count` terms, from term `start` on, of the sequence that begins with `first_terms` and
/// obeys the d `coefficients`, in O(d log d log start + count log count). The coefficients are as
/// for [`recurrence_term`](crate::recurrence_term).
///
/// # Panics
/// If there are fewer than d terms.
///
/// ```
/// use algo_modint::Mod998244353 as Mint;
///
/// let fibonacci = algo_poly::recurrence_terms(&[0, 1].map(Mint::new), &[1, 1].map(Mint::new), 10, 3);
/// assert_eq!(fibonacci, [55, 89, 144].map(Mint::new));
/// ```
#[doc(alias = "consecutive terms of a linear recurrence")]
#[doc(alias = "선형 점화식")]
#[track_caller]
pub fn recurrence_terms<M: Modulus>(
    first_terms: &[Modular<M>],
    coefficients: &[Modular<M>],
    start: u64,
    count: usize,
) -> Vec<Modular<M>> {
    let order = coefficients.len();
    assert!(first_terms.len() >= order, "a recurrence of order {order} needs {order} first terms");
    let mut denominator = vec![Modular::new(1)];
    denominator.extend(coefficients.iter().map(|&c| -c));
    let mut numerator = resized(convolution(&first_terms[..order], &denominator), order + 1);
    numerator[order] = Modular::new(0);
    numerator.reverse();
    correlate(
        &window(&denominator, i128::from(start) - order as i128, count + order),
        &numerator,
        count,
    )
}

/// `len` coefficients of 1 / Q from x^`start` on, through 1 / Q(x) = Q(-x) / V(x²).
fn window<M: Modulus>(q: &[Modular<M>], start: i128, len: usize) -> Vec<Modular<M>> {
    if start <= 0 {
        let mut terms = vec![Modular::new(0); len.min(-start as usize)];
        terms.extend(inverse_series(q, len - terms.len()));
        return terms;
    }
    // With Q = E(x²) + x·O(x²), V is E² - x·O².
    let half = q.len() / 2;
    let [even, odd] =
        [0, 1].map(|parity| resized(q.iter().skip(parity).step_by(2).copied().collect(), half + 1));
    let mut v = resized(convolution(&even, &even), q.len());
    v[1..].iter_mut().zip(convolution(&odd, &odd)).for_each(|(x, y)| *x -= y);
    let pairs = len / 2 + 1;
    let inner = window(&v, start / 2 - half as i128, pairs + half);
    let [even, odd] = [even, odd].map(|mut part| {
        part.reverse();
        correlate(&inner, &part, pairs)
    });
    let terms = even.into_iter().zip(odd).flat_map(|(even, odd)| [even, -odd]);
    terms.skip((start % 2) as usize).take(len).collect()
}
