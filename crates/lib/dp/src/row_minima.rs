//! The minima of a matrix's rows, where they never move left from one row to the next.
//!
//! ```
//! use algo_dp::{monotone_minima, smawk};
//!
//! let (houses, shops) = ([1i32, 6, 8], [0, 5, 9]);
//! let walk = |house: usize, shop: usize| (houses[house] - shops[shop]).pow(2);
//! assert_eq!(monotone_minima(3, 3, walk), [0, 1, 2]);
//! assert_eq!(smawk(3, 3, walk), [0, 1, 2]);
//! ```

/// Returns the column of each row's first minimum, by divide and conquer, from O((rows + columns)
/// log rows) calls of `entry(row, column)`. Those columns must never decrease.
///
/// # Panics
/// If there are rows but no column.
#[doc(alias = "divide and conquer optimization")]
#[doc(alias = "DnC")]
#[doc(alias = "분할 정복을 이용한 최적화")]
#[track_caller]
pub fn monotone_minima<T: PartialOrd>(
    rows: usize,
    columns: usize,
    mut entry: impl FnMut(usize, usize) -> T,
) -> Vec<usize> {
    assert!(rows == 0 || columns > 0, "the matrix has no column");
    let mut best = vec![0; rows];
    // Each pass settles the rows halfway between those that are known.
    for gap in (0..usize::BITS - rows.leading_zeros()).rev().map(|level| 1 << level) {
        for row in (gap - 1..rows).step_by(2 * gap) {
            let first = row.checked_sub(gap).map_or(0, |above| best[above]);
            let last = best.get(row + gap).copied().unwrap_or(columns - 1);
            let mut least = (entry(row, first), first);
            for column in first + 1..last + 1 {
                let value = entry(row, column);
                if value < least.0 {
                    least = (value, column);
                }
            }
            best[row] = least.1;
        }
    }
    best
}

/// Returns the column of each row's first minimum, from O(rows + columns) calls of `entry`.
///
/// The matrix must be totally monotone, as a Monge matrix is: once a column is less than an earlier
/// one, it stays so in all later rows.
///
/// # Panics
/// If there are rows but no column.
#[doc(alias = "totally monotone matrix")]
#[doc(alias = "Monge")]
#[doc(alias = "몽주 배열")]
#[track_caller]
pub fn smawk<T: PartialOrd>(
    rows: usize,
    columns: usize,
    mut entry: impl FnMut(usize, usize) -> T,
) -> Vec<usize> {
    assert!(rows == 0 || columns > 0, "the matrix has no column");
    // Level k has every 2^k-th row, and keeps no more columns than it has rows.
    let mut levels = vec![(0..columns).collect::<Vec<_>>()];
    for gap in (0..usize::BITS - rows.leading_zeros()).map(|level| 1 << level) {
        let mut kept: Vec<usize> = Vec::new();
        for &column in &levels[levels.len() - 1] {
            while kept.last().is_some_and(|&last| {
                entry(kept.len() * gap - 1, column) < entry(kept.len() * gap - 1, last)
            }) {
                kept.pop();
            }
            if kept.len() < rows / gap {
                kept.push(column);
            }
        }
        levels.push(kept);
    }
    let mut best = vec![0; rows];
    for (level, kept) in levels[1..].iter().enumerate().rev() {
        let (gap, mut at) = (1 << level, 0);
        for row in (gap - 1..rows).step_by(2 * gap) {
            let last = best.get(row + gap).copied().unwrap_or(kept[kept.len() - 1]);
            let mut least = (entry(row, kept[at]), kept[at]);
            while kept[at] < last {
                at += 1;
                let value = entry(row, kept[at]);
                if value < least.0 {
                    least = (value, kept[at]);
                }
            }
            best[row] = least.1;
        }
    }
    best
}
