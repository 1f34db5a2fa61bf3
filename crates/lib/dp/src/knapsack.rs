//! Knapsacks with one, some or any number of copies of each item.
//!
//! Verified by `boj/12920`.

use algo_algebra::{Ring, accelerated, hidden_zero};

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
    const BLOCK: usize = 32;
    let better =
        move |known: T, without: T| if without + value > known { without + value } else { known };
    let mut end = best.len();
    if end.saturating_sub(weight) >= BLOCK {
        let (best, zero) = (&mut *best, hidden_zero::<T>());
        end = accelerated(
            #[inline(always)]
            move || {
                while end - weight >= BLOCK {
                    end -= BLOCK;
                    let without: [T; BLOCK] = best[end - weight..][..BLOCK].try_into().unwrap();
                    for (known, &without) in best[end..][..BLOCK].iter_mut().zip(&without) {
                        *known = better(*known, without) + zero;
                    }
                }
                end
            },
        );
    }
    let mut rest = &mut best[..end];
    while rest.len() > weight {
        let without = rest[rest.len() - weight - 1];
        let (known, lower) = rest.split_last_mut().unwrap();
        *known = better(*known, without);
        rest = lower;
    }
}
