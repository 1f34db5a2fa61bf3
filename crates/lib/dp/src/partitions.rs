//! Cutting a row into runs, or merging it into one, where costs obey the quadrangle inequality:
//! `cost(a..c) + cost(b..d) <= cost(a..d) + cost(b..c)` for a ≤ b ≤ c ≤ d.
//!
//! Verified by `boj/13261`.
//!
//! ```
//! use algo_dp::{least_merge_cost, partition_costs};
//!
//! assert_eq!(partition_costs(6, 3, |run| run.len().pow(2)), [36, 18, 12]);
//! let sizes = [40, 30, 30, 50];
//! assert_eq!(least_merge_cost(4, |run| sizes[run].iter().sum::<u32>()), 300);
//! ```

use crate::monotone_minima;
use algo_algebra::Zero;
use std::ops::{Add, Range};

/// Returns the least cost of cutting `0..len` into 1, 2, .. `parts` non-empty runs, by divide and
/// conquer in O(parts · len log len). `cost` must obey the quadrangle inequality.
///
/// # Panics
/// If `parts` is more than `len`.
#[doc(alias = "divide and conquer optimization")]
#[doc(alias = "분할 정복을 이용한 최적화")]
#[track_caller]
pub fn partition_costs<T: Copy + PartialOrd + Add<Output = T>>(
    len: usize,
    parts: usize,
    cost: impl Fn(Range<usize>) -> T,
) -> Vec<T> {
    assert!(parts <= len, "{len} items do not make {parts} runs");
    // Entry i is for the first `runs + i` items in `runs` runs.
    let mut least: Vec<T> = (1..=len).map(|end| cost(0..end)).collect();
    let mut totals = Vec::new();
    for runs in 1..=parts {
        totals.push(least[len - runs]);
        if runs < parts {
            // A run that would be empty or reversed is read as the last allowed one, which wins ties.
            let total =
                |row: usize, column: usize| least[column] + cost(runs + column..runs + row + 1);
            let cuts =
                monotone_minima(len - runs, len - runs, |row, column| total(row, column.min(row)));
            least =
                cuts.into_iter().enumerate().map(|(row, cut)| total(row, cut.min(row))).collect();
        }
    }
    totals
}

/// Returns the least cost of merging `0..len` into one run, two neighbours at a time, by Knuth's
/// optimisation in O(len²) time and memory.
///
/// A merge costs `cost` of the run that it makes. That must obey the quadrangle inequality, and
/// never be less than for a run within it.
#[doc(alias = "Knuth optimization")]
#[doc(alias = "interval DP")]
#[doc(alias = "크누스 최적화")]
#[doc(alias = "파일 합치기")]
pub fn least_merge_cost<T: Copy + PartialOrd + Zero + Add<Output = T>>(
    len: usize,
    cost: impl Fn(Range<usize>) -> T,
) -> T {
    // `least[k][start]` is for the run of k + 1 items, so that neighbouring runs read alike.
    let mut least = vec![vec![T::zero(); len.max(1)]];
    // The best place to cut a run is between those of the two runs that are one shorter.
    let mut cuts: Vec<usize> = (1..=len).collect();
    for width in 2..=len {
        let best_of = |start: usize| {
            let end = start + width;
            let total = |cut: usize| least[cut - start - 1][start] + least[end - cut - 1][cut];
            let mut best = (total(cuts[start]), cuts[start]);
            for cut in cuts[start] + 1..end.min(cuts[start + 1] + 1) {
                if total(cut) < best.0 {
                    best = (total(cut), cut);
                }
            }
            cuts[start] = best.1;
            best.0 + cost(start..end)
        };
        let row = (0..=len - width).map(best_of).collect();
        least.push(row);
    }
    least[least.len() - 1][0]
}
