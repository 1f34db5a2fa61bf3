//! Sums over rectangles of weighted points.
//!
//! ```
//! use algo_algebra::Sum;
//!
//! let points = vec![(0, 0, 1), (5, 5, 10), (9, 2, 0)];
//! let mut sums = algo_structures::RectangleSums::<i32, Sum<u32>>::from_vec(points);
//! sums.add(9, 2, 100);
//! assert_eq!(sums.fold(1..10, 0..=5), 110);
//! ```

use crate::std_traits::from_values;
use crate::{FenwickTree, queries::wavelet_level::WaveletLevel};
use algo_algebra::{Commutative, Group, make_room};
use algo_sequence::Compression;
use std::ops::{Range, RangeBounds};

/// Weights on points with coordinates of type `T`. The points are fixed; their weights can change.
///
/// It is a wavelet matrix with a Fenwick tree on each level, and takes O(n log n) memory.
#[doc(alias = "2D range sum")]
#[derive(Clone)]
pub struct RectangleSums<T, G: Group + Commutative> {
    /// The points, in order.
    points: Vec<(T, T)>,
    columns: Compression<T>,
    /// Where the points of each column start, and where the last ends.
    column_starts: Vec<usize>,
    rows: Compression<T>,
    /// For each bit of a row's rank, the highest first: the bit, its level, and the weights of the
    /// points without it.
    levels: Vec<(usize, WaveletLevel, FenwickTree<G>)>,
}

impl<T: Ord + Copy, G: Group + Commutative> RectangleSums<T, G> {
    /// Takes in points `(x, y, weight)`, which may coincide, in O(n log n). List a point that gets
    /// its weight later with the identity.
    pub fn from_vec(mut weighted: Vec<(T, T, G::Value)>) -> Self {
        make_room::<(T, T, G::Value)>(weighted.len());
        weighted.sort_unstable_by_key(|&(x, y, _)| (x, y));
        let points: Vec<_> = weighted.iter().map(|&(x, y, _)| (x, y)).collect();
        let columns = Compression::new(points.iter().map(|&(x, _)| x));
        let starts_column = |&i: &usize| i == 0 || points[i - 1].0 != points[i].0;
        let column_starts = (0..points.len()).filter(starts_column).chain([points.len()]).collect();
        let rows = Compression::new(points.iter().map(|&(_, y)| y));
        let mut items: Vec<_> =
            weighted.iter().map(|(_, y, weight)| (rows.rank(y), weight)).collect();
        let mut levels = Vec::new();
        for bit in (0..usize::BITS - rows.sorted().len().leading_zeros()).rev().map(|k| 1 << k) {
            let level = WaveletLevel::partition(&mut items, |(rank, _)| rank & bit != 0);
            let without = items.iter().take_while(|(rank, _)| rank & bit == 0);
            let weights = without.map(|&(_, weight)| weight.clone()).collect();
            levels.push((bit, level, FenwickTree::from_vec(weights)));
        }
        Self { points, columns, column_starts, rows, levels }
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.points.len()
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Combines `weight` into the weight of the point `(x, y)`, in O(log² n).
    ///
    /// # Panics
    /// If the point was not listed.
    #[track_caller]
    pub fn add(&mut self, x: T, y: T, weight: G::Value) {
        let mut index = self.points.binary_search(&(x, y)).expect("the point was not listed");
        let rank = self.rows.rank(&y);
        for (bit, level, weights) in &mut self.levels {
            index = level.split(index..index)[usize::from(rank & *bit != 0)].start;
            if rank & *bit == 0 {
                weights.add(index, weight.clone());
            }
        }
    }

    /// Returns the fold of the weights with x in `xs` and y in `ys`, in O(log² n).
    #[doc(alias = "query")]
    #[doc(alias = "sum")]
    pub fn fold(&self, xs: impl RangeBounds<T>, ys: impl RangeBounds<T>) -> G::Value {
        let (columns, rows) = (self.columns.ranks_within(xs), self.rows.ranks_within(ys));
        let range = self.column_starts[columns.start]..self.column_starts[columns.end];
        G::difference(
            &self.fold_below(range.clone(), rows.end),
            &self.fold_below(range, rows.start),
        )
    }

    fn fold_below(&self, mut range: Range<usize>, rank: usize) -> G::Value {
        let mut total = G::identity();
        for (bit, level, weights) in &self.levels {
            let [zeros, ones] = level.split(range);
            if rank & bit == 0 {
                range = zeros;
            } else {
                total = G::accumulate(&total, &weights.fold(zeros));
                range = ones;
            }
        }
        total
    }
}

from_values!([T: Ord + Copy, G: Group + Commutative] RectangleSums<T, G>, (T, T, G::Value));
