//! The first terms of well-known sequences, most of them from their generating functions.
//!
//! ```
//! use algo_combinatorics::{bell_numbers, bernoulli_numbers, derangements, partition_numbers};
//! use algo_modint::Mod998244353 as Mint;
//!
//! assert_eq!(bell_numbers(5), [1, 1, 2, 5, 15].map(Mint::new));
//! assert_eq!(bernoulli_numbers(3), [Mint::new(1), Mint::new(-1) / 2, Mint::new(1) / 6]);
//! assert_eq!(partition_numbers(5), [1, 1, 2, 3, 5].map(Mint::new));
//! assert_eq!(derangements::<i64>(5), [1, 0, 1, 2, 9]);
//! ```

use algo_algebra::Ring;
use algo_modint::{Factorials, Modular, Modulus};
use algo_poly::{exp_series, inverse_series};

/// Returns the numbers of partitions of a set of n things, for n below `len`, in O(len log len).
#[doc(alias = "set partitions")]
#[doc(alias = "벨 수")]
pub fn bell_numbers<M: Modulus>(len: usize) -> Vec<Modular<M>> {
    let table = Factorials::<Modular<M>>::up_to(len);
    let blocks: Vec<_> = (0..len).map(|n| table.inverse_factorial(n) * n.min(1)).collect();
    exp_series(&blocks, len).into_iter().enumerate().map(|(n, x)| x * table.factorial(n)).collect()
}

/// Returns the first `len` Bernoulli numbers, of which the second is -1/2, in O(len log len).
#[doc(alias = "베르누이 수")]
pub fn bernoulli_numbers<M: Modulus>(len: usize) -> Vec<Modular<M>> {
    let table = Factorials::<Modular<M>>::up_to(len.max(1));
    // The inverse of (e^x - 1) / x.
    let series: Vec<_> = (1..=len.max(1)).map(|n| table.inverse_factorial(n)).collect();
    inverse_series(&series, len)
        .into_iter()
        .enumerate()
        .map(|(n, x)| x * table.factorial(n))
        .collect()
}

/// Returns the numbers of ways to write n as a sum of positive integers in no order, for n below
/// `len`, in O(len log len). Any modulus works.
#[doc(alias = "partition function")]
#[doc(alias = "pentagonal number theorem")]
#[doc(alias = "분할수")]
pub fn partition_numbers<M: Modulus>(len: usize) -> Vec<Modular<M>> {
    // By Euler, the product of all 1 - x^k has terms only at the pentagonal numbers.
    let mut product = vec![Modular::new(0); len + 1];
    for k in (0..).take_while(|k| (3 * k * k - k) / 2 <= len) {
        for degree in
            [(3 * k * k - k) / 2, (3 * k * k + k) / 2].into_iter().filter(|&degree| degree <= len)
        {
            product[degree] = Modular::new(if k % 2 == 0 { 1 } else { -1 });
        }
    }
    inverse_series(&product, len)
}

/// Returns the numbers of permutations of n things with no fixed point, for n below `len`, in
/// O(len). Any modulus works.
#[doc(alias = "Montmort numbers")]
#[doc(alias = "subfactorial")]
#[doc(alias = "교란 순열")]
#[doc(alias = "완전 순열")]
pub fn derangements<T: Ring>(len: usize) -> Vec<T> {
    let mut counts = vec![T::one(); len];
    for n in 1..len {
        let multiple = counts[n - 1] * T::from_count(n);
        counts[n] = if n % 2 == 0 { multiple + T::one() } else { multiple - T::one() };
    }
    counts
}
