//! Knapsacks with one, some or any number of copies of each item.
//!
//! Verified by `boj/12920`.

use algo_algebra::Ring;

/// Returns the greatest value of a load within each capacity from 0 to `capacity`, in O(capacity ·
/// log copies) for each item.
///
/// An item is `(weight, value, copies)`: 1 copy for the 0/1 knapsack, `usize::MAX` for no limit.
///
/// ```
/// assert_eq!(algo_dp::knapsack(5, [(2, 30, 1), (1, 10, usize::MAX)]), [0, 10, 30, 40, 50, 60]);
/// ```
#[doc(alias = "bounded knapsack")]
#[doc(alias = "unbounded knapsack")]
#[doc(alias = "배낭 문제")]
#[doc(alias = "냅색")]
pub fn knapsack<T: Ring + PartialOrd>(
    capacity: usize,
    items: impl IntoIterator<Item = (usize, T, usize)>,
) -> Vec<T> {
    let mut best = vec![T::zero(); capacity + 1];
    for (weight, value, copies) in items {
        // Bundles of 1, 2, 4, .. copies and the rest make up any count.
        let (mut left, mut bundle) =
            (copies.min(capacity.checked_div(weight).unwrap_or(copies)), 1);
        while left > 0 {
            let (weight, value) = (weight * bundle, value * T::from_count(bundle));
            for room in (weight..=capacity).rev() {
                let with = best[room - weight] + value;
                if with > best[room] {
                    best[room] = with;
                }
            }
            left -= bundle;
            bundle = left.min(bundle.saturating_mul(2));
        }
    }
    best
}
