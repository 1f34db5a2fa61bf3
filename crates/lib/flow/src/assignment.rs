//! The cheapest way to give each row a column of its own.
//!
//! Verified by `library-checker/assignment`.
//!
//! ```
//! assert_eq!(algo_flow::min_cost_assignment(&[[1, 2, 9], [1, 7, 9]]), (3, vec![1, 0]));
//! ```

use algo_algebra::Ring;
use std::ops::Neg;

/// Returns the least total of `costs[row][column]` and each row's column, by shortest augmenting
/// paths in O(n²m) for n rows and m columns. Any 4n costs must add up without overflow.
///
/// # Panics
/// If the rows differ in length, or are more than the columns.
#[doc(alias = "Hungarian algorithm")]
#[doc(alias = "Kuhn-Munkres")]
#[doc(alias = "헝가리안")]
#[track_caller]
pub fn min_cost_assignment<T>(costs: &[impl AsRef<[T]>]) -> (T, Vec<usize>)
where
    T: Ring + PartialOrd + Neg<Output = T>,
{
    let costs: Vec<&[T]> = costs.iter().map(AsRef::as_ref).collect();
    let width = costs.first().map_or(0, |row| row.len());
    assert!(costs.iter().all(|row| row.len() == width), "the rows differ in length");
    assert!(costs.len() <= width, "there are more rows than columns");
    // Each row holds a column that is its cheapest once the prices are added.
    let mut prices = vec![T::zero(); width];
    let (mut owners, mut columns) = (vec![None::<usize>; width], vec![0; costs.len()]);
    for new_row in 0..costs.len() {
        // Dijkstra's algorithm on the columns, each with its distance and the row that reaches it.
        let reach = |column: usize| (costs[new_row][column] + prices[column], column, new_row);
        let mut open: Vec<_> = (0..width).map(reach).collect();
        let (mut settled, mut takers) = (Vec::new(), vec![0; width]);
        let mut nearest =
            (1..width).fold(0, |best, i| if open[i].0 < open[best].0 { i } else { best });
        let (total, mut free) = loop {
            let (distance, column, taker) = open.swap_remove(nearest);
            takers[column] = taker;
            let Some(row) = owners[column] else { break (distance, column) };
            settled.push((distance, column));
            let (own, start) = (costs[row], distance - costs[row][column] - prices[column]);
            let mut least = open[0].0;
            nearest = 0;
            for (i, entry) in open.iter_mut().enumerate() {
                let further = start + own[entry.1] + prices[entry.1];
                if further < entry.0 {
                    *entry = (further, entry.1, row);
                }
                if entry.0 < least {
                    (least, nearest) = (entry.0, i);
                }
            }
        };
        for (distance, column) in settled {
            prices[column] += total - distance;
        }
        loop {
            let row = takers[free];
            owners[free] = Some(row);
            free = std::mem::replace(&mut columns[row], free);
            if row == new_row {
                break;
            }
        }
    }
    let total = costs.iter().zip(&columns).fold(T::zero(), |sum, (row, &column)| sum + row[column]);
    (total, columns)
}
