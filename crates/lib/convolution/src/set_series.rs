//! Functions of set power series: tables over the subsets of n things, whose product is the subset
//! convolution. Each takes O(n² 2^n), and panics unless the length is a power of two.
//!
//! ```
//! use algo_convolution::{exp_set_series, log_set_series};
//!
//! // The partitions of each subset of three things.
//! let blocks = [0, 1, 1, 1, 1, 1, 1, 1];
//! assert_eq!(exp_set_series(&blocks), [1, 1, 1, 2, 1, 2, 2, 5]);
//! assert_eq!(log_set_series(&exp_set_series(&blocks)), blocks);
//! ```

use crate::bitwise::assert_masks;
use crate::convolution_subset;
use algo_algebra::Ring;

/// Returns, for each set, the sum over its partitions of the product of `s` over the blocks.
///
/// # Panics
/// Unless `s[0]` is 0.
#[doc(alias = "set power series exp")]
#[doc(alias = "집합 멱급수")]
#[track_caller]
pub fn exp_set_series<T: Ring>(s: &[T]) -> Vec<T> {
    assert_masks(s, s);
    assert!(s[0] == T::zero(), "exp needs a constant term of 0");
    let mut sums = vec![T::one()];
    // Choose the block of the highest member.
    while sums.len() < s.len() {
        sums.extend(convolution_subset(&sums, &s[sums.len()..2 * sums.len()]));
    }
    sums
}

/// Returns the series whose [`exp_set_series`] is `s`: from all structures to the connected ones.
///
/// # Panics
/// Unless `s[0]` is 1.
#[doc(alias = "set power series log")]
#[doc(alias = "connected subgraph counting")]
#[track_caller]
pub fn log_set_series<T: Ring>(s: &[T]) -> Vec<T> {
    assert_masks(s, s);
    assert!(s[0] == T::one(), "log needs a constant term of 1");
    let (mut log, mut inverse) = (vec![T::zero()], vec![T::one()]);
    // With t the highest member, s is u + t·v. Its log gains t·v / u, and its inverse -t·v / u².
    while log.len() < s.len() {
        let slope = convolution_subset(&inverse, &s[log.len()..2 * log.len()]);
        if 2 * log.len() < s.len() {
            inverse.extend(convolution_subset(&inverse, &slope).into_iter().map(|x| T::zero() - x));
        }
        log.extend(slope);
    }
    log
}

/// Returns f(`s`) for the polynomial `f`, in O(n² 2^n + n · deg f).
#[doc(alias = "polynomial composite set power series")]
#[track_caller]
pub fn compose_set_series<T: Ring>(f: &[T], s: &[T]) -> Vec<T> {
    assert_masks(s, s);
    let mut at_constant = vec![T::zero(); s.len().ilog2() as usize + 1];
    for_each_power(s, f.len(), |m, derivatives| {
        at_constant.iter_mut().zip(derivatives).for_each(|(sum, &d)| *sum += f[m] * d);
    });
    // Each derivative of f at the series on the lowest members, which the chain rule extends.
    let mut tables: Vec<Vec<T>> = at_constant.into_iter().map(|value| vec![value]).collect();
    while tables.len() > 1 {
        let block = &s[tables[0].len()..2 * tables[0].len()];
        for k in 1..tables.len() {
            let upper = convolution_subset(&tables[k], block);
            tables[k - 1].extend(upper);
        }
        tables.pop();
    }
    tables.swap_remove(0)
}

/// Returns the dot product of `weights` with each of the first `count` powers of `s`, from s^0 on,
/// in O(n² 2^n + n · count).
#[doc(alias = "power projection of set power series")]
#[doc(alias = "chromatic polynomial")]
#[track_caller]
pub fn project_set_powers<T: Ring>(s: &[T], weights: &[T], count: usize) -> Vec<T> {
    assert_masks(s, weights);
    // This is the transpose of `compose_set_series`. Reversing a table takes complements.
    let mut tables = vec![Vec::from_iter(weights.iter().rev().copied())];
    while tables[0].len() > 1 {
        let half = tables[0].len() / 2;
        let mut carried = vec![T::zero(); half];
        for table in &mut tables {
            let mut without = table.split_off(half);
            without.iter_mut().zip(carried).for_each(|(x, y)| *x += y);
            carried = convolution_subset(table, &s[half..2 * half]);
            *table = without;
        }
        tables.push(carried);
    }
    let mut dots = Vec::with_capacity(count);
    for_each_power(s, count, |_, derivatives| {
        dots.push(
            tables.iter().zip(derivatives).fold(T::zero(), |sum, (table, &d)| sum + table[0] * d),
        );
    });
    dots
}

/// Calls `visit` for each m below `count`, with the derivatives 0 to n of x^m at `s[0]`.
fn for_each_power<T: Ring>(s: &[T], count: usize, mut visit: impl FnMut(usize, &[T])) {
    let mut derivatives = vec![T::zero(); s.len().ilog2() as usize + 1];
    derivatives[0] = T::one();
    for m in 0..count {
        visit(m, &derivatives);
        for k in (1..derivatives.len()).rev() {
            derivatives[k] = derivatives[k] * s[0] + derivatives[k - 1] * T::from_count(k);
        }
        derivatives[0] *= s[0];
    }
}
