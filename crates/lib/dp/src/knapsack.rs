//! Knapsacks with one, some or any number of copies of each item.
//!
//! Verified by `boj/12920`.

use algo_algebra::{Ring, accelerated};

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
        let fitting = if copies > 1 { capacity.checked_div(weight) } else { None };
        let (mut left, mut bundle) = (copies.min(fitting.unwrap_or(copies)), 1);
        while left > 0 {
            let (weight, value) = (weight * bundle, value * T::from_count(bundle));
            take_once(&mut best, weight, value);
            left -= bundle;
            bundle = left.min(bundle.saturating_mul(2));
        }
    }
    best
}

/// Goes down from the greatest room, in blocks that are read before they are written: so in vectors.
#[inline]
fn take_once<T: Ring + PartialOrd>(best: &mut [T], weight: usize, value: T) {
    const BLOCK: usize = 16;
    let better =
        move |known: T, without: T| if without + value > known { without + value } else { known };
    let (blocks, len) = (best.len().saturating_sub(weight) / BLOCK, best.len());
    if blocks > 0 {
        let best = &mut *best;
        accelerated(
            #[inline(always)]
            move || {
                for start in (1..blocks + 1).map(|block| len - block * BLOCK) {
                    let without: [T; BLOCK] = best[start - weight..][..BLOCK].try_into().unwrap();
                    best[start..][..BLOCK]
                        .iter_mut()
                        .zip(without)
                        .for_each(|(x, y)| *x = better(*x, y));
                }
            },
        );
    }
    for room in (weight..len - blocks * BLOCK).rev() {
        best[room] = better(best[room], best[room - weight]);
    }
}
