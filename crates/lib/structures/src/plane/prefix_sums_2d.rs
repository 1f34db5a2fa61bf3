//! Sums over rectangles of a fixed table.
//!
//! Verified by `boj/11660`.
//!
//! ```
//! use algo_algebra::Sum;
//!
//! let sums = algo_structures::PrefixSums2d::<Sum<u32>>::from_rows([[1, 2], [30, 40]]);
//! assert_eq!(sums.fold(.., 1..), 42);
//! ```

use algo_algebra::{Commutative, Group};
use algo_range::resolve;
use std::ops::RangeBounds;

/// The folds of a fixed table's rectangles, each in O(1).
#[doc(alias = "2D prefix sums")]
#[doc(alias = "summed-area table")]
#[doc(alias = "2차원 누적 합")]
#[doc(alias = "PrefixSums2D")]
#[derive(Clone, Debug)]
pub struct PrefixSums2d<G: Group + Commutative> {
    /// `corners[i][j]` is the fold of the first j values of the first i rows.
    corners: Vec<Vec<G::Value>>,
}

impl<G: Group + Commutative> PrefixSums2d<G> {
    /// Takes in a table, in O(its cells).
    ///
    /// # Panics
    /// If the rows differ in length.
    #[doc(alias = "new")]
    #[track_caller]
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = G::Value>>) -> Self {
        let mut corners = vec![vec![G::identity()]];
        for row in rows {
            let mut sums = vec![G::identity()];
            row.into_iter()
                .for_each(|value| sums.push(G::accumulate(&sums[sums.len() - 1], &value)));
            if corners.len() == 1 {
                corners[0].resize(sums.len(), G::identity());
            }
            assert_eq!(sums.len(), corners[0].len(), "the rows differ in length");
            let above = &corners[corners.len() - 1];
            sums.iter_mut().zip(above).for_each(|(sum, above)| *sum = G::accumulate(sum, above));
            corners.push(sums);
        }
        Self { corners }
    }

    /// Returns the fold over a rectangle.
    ///
    /// # Panics
    /// If it is not within the table.
    #[doc(alias = "query")]
    #[doc(alias = "sum")]
    #[track_caller]
    pub fn fold(
        &self,
        rows: impl RangeBounds<usize>,
        columns: impl RangeBounds<usize>,
    ) -> G::Value {
        let rows = resolve(rows, self.corners.len() - 1);
        let columns = resolve(columns, self.corners[0].len() - 1);
        let strip = |row: &[G::Value]| G::difference(&row[columns.end], &row[columns.start]);
        G::difference(&strip(&self.corners[rows.end]), &strip(&self.corners[rows.start]))
    }
}
