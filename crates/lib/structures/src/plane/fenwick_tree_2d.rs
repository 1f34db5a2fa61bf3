//! Sums over rectangles of a table under point additions.
//!
//! Verified by `boj/11658`.
//!
//! ```
//! use algo_algebra::Sum;
//!
//! let mut sums = algo_structures::FenwickTree2d::<Sum<i32>>::from_rows([[1, 2], [30, 40]]);
//! sums.add(0, 1, 500);
//! sums.set(1, 1, 0);
//! assert_eq!(sums.fold(.., 1..), 502);
//! ```

use crate::FenwickTree;
use algo_algebra::{Commutative, Group};
use algo_range::resolve;
use std::ops::RangeBounds;

/// A Fenwick tree of Fenwick trees. Methods take O(log h log w) unless they say otherwise, and
/// panic on a cell or rectangle outside the table.
#[doc(alias = "2D BIT")]
#[doc(alias = "2D segment tree")]
#[doc(alias = "2차원 펜윅 트리")]
#[doc(alias = "다차원 세그먼트 트리")]
#[doc(alias = "FenwickTree2D")]
#[derive(Clone)]
pub struct FenwickTree2d<G: Group + Commutative> {
    width: usize,
    /// Entry i holds the sum of the rows from `i & (i + 1)` to i.
    strips: Vec<FenwickTree<G>>,
}

impl<G: Group + Commutative> FenwickTree2d<G> {
    /// Holds the identity in every cell, in O(hw).
    pub fn new(height: usize, width: usize) -> Self {
        Self { width, strips: (0..height).map(|_| FenwickTree::new(width)).collect() }
    }

    /// Takes in a table, in O(hw).
    ///
    /// # Panics
    /// If the rows differ in length.
    #[track_caller]
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = G::Value>>) -> Self {
        let mut rows: Vec<Vec<_>> = rows.into_iter().map(Vec::from_iter).collect();
        let width = rows.first().map_or(0, Vec::len);
        assert!(rows.iter().all(|row| row.len() == width), "the rows differ in length");
        for i in 0..rows.len() {
            let (done, rest) = rows.split_at_mut(i + 1);
            if let Some(parent) = rest.get_mut((i | (i + 1)) - i - 1) {
                parent.iter_mut().zip(&done[i]).for_each(|(sum, x)| *sum = G::accumulate(sum, x));
            }
        }
        Self { width, strips: rows.into_iter().map(FenwickTree::from_vec).collect() }
    }

    /// Combines `value` into a cell.
    #[track_caller]
    pub fn add(&mut self, mut row: usize, column: usize, value: G::Value) {
        assert!(row < self.strips.len(), "row {row} is not within 0..{}", self.strips.len());
        while let Some(strip) = self.strips.get_mut(row) {
            strip.add(column, value.clone());
            row |= row + 1;
        }
    }

    /// Returns the value of a cell.
    #[track_caller]
    pub fn get(&self, row: usize, column: usize) -> G::Value {
        self.fold(row..=row, column..=column)
    }

    /// Replaces the value of a cell.
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, value: G::Value) {
        self.add(row, column, G::difference(&value, &self.fold(row..=row, column..=column)));
    }

    /// Returns the fold over a rectangle.
    #[doc(alias = "query")]
    #[doc(alias = "sum")]
    #[track_caller]
    pub fn fold(
        &self,
        rows: impl RangeBounds<usize>,
        columns: impl RangeBounds<usize>,
    ) -> G::Value {
        let (mut rows, columns) = (resolve(rows, self.strips.len()), resolve(columns, self.width));
        let mut totals = [G::identity(), G::identity()];
        while rows.start != rows.end {
            let side = usize::from(rows.start < rows.end);
            let end = if side == 1 { &mut rows.end } else { &mut rows.start };
            totals[side] =
                G::accumulate(&totals[side], &self.strips[*end - 1].fold(columns.clone()));
            *end &= *end - 1;
        }
        G::difference(&totals[1], &totals[0])
    }
}

impl<G: Group + Commutative> std::fmt::Debug for FenwickTree2d<G>
where
    G::Value: std::fmt::Debug,
{
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let row = |row| Vec::from_iter((0..self.width).map(|column| self.get(row, column)));
        formatter.debug_list().entries((0..self.strips.len()).map(row)).finish()
    }
}
