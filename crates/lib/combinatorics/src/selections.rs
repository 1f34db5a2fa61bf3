//! Counting the selections from a list.

use algo_algebra::Ring;
use algo_modint::{Modular, Modulus};
use algo_poly::{exp_series, integral};

/// Returns how many subsets of the n `weights` have each sum below `len`, in O(n + len log len).
///
/// ```
/// use algo_modint::Mod998244353 as Mint;
///
/// assert_eq!(algo_combinatorics::count_subset_sums(&[1, 2, 3], 5), [1, 1, 1, 2, 1].map(Mint::new));
/// ```
#[doc(alias = "#P subset sum")]
#[doc(alias = "counting knapsack")]
#[doc(alias = "부분집합의 합")]
pub fn count_subset_sums<M: Modulus>(weights: &[usize], len: usize) -> Vec<Modular<M>> {
    let mut copies = vec![0usize; len.max(1)];
    weights.iter().filter(|&&weight| weight < len).for_each(|&weight| copies[weight] += 1);
    // The logarithm of 1 + x^w has the derivative w·x^(w - 1) - w·x^(2w - 1) + ...
    let mut slope = vec![Modular::new(0); copies.len() - 1];
    for (weight, &count) in copies.iter().enumerate().skip(1).filter(|&(_, &count)| count > 0) {
        let mut term = Modular::new(count) * weight;
        for sum in slope[weight - 1..].iter_mut().step_by(weight) {
            (*sum, term) = (*sum + term, -term);
        }
    }
    let free = Modular::new(2).pow(copies[0] as u64);
    exp_series(&integral(&slope), len).into_iter().map(|count| count * free).collect()
}

/// Returns the number of distinct subsequences of `items`, the empty one too, in O(n log n). Any
/// modulus works.
///
/// ```
/// assert_eq!(algo_combinatorics::count_subsequences::<u64>(b"aba"), 7);
/// ```
#[doc(alias = "distinct subsequences")]
#[doc(alias = "서로 다른 부분 수열")]
pub fn count_subsequences<T: Ring>(items: &[impl Ord + Copy]) -> T {
    let len = u32::try_from(items.len()).expect("too many items");
    let mut sorted = Vec::from_iter(items.iter().copied().zip(1..len + 1));
    sorted.sort_by_key(|&(item, _)| item);
    // Places count from 1, and 0 stands for none.
    let mut previous = vec![0; items.len() + 1];
    for pair in sorted.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
        previous[pair[1].1 as usize] = pair[0].1;
    }
    drop(sorted);
    // An item doubles the count, but for what its last copy has made already.
    let (mut before, mut count) = (vec![T::zero(); previous.len()], T::one());
    for place in 1..previous.len() {
        before[place] = count;
        count += count - before[previous[place] as usize];
    }
    count
}
