//! Dynamic programming: the classic problems, and the tricks that speed a recurrence up.
//!
//! ```
//! assert_eq!(algo_dp::edit_distance("kitten", "sitting"), 3);
//! ```

#![warn(missing_docs)]

mod aliens;
mod digits;
mod edit_distance;
mod grundy;
mod knapsack;
mod lcs;
mod memo;
mod min_plus;
mod monotone_hull;
mod partitions;
mod row_minima;
mod slope_trick;
mod subsets;
mod tour;
mod transitions;

pub use aliens::aliens_trick;
pub use digits::digit_dp;
pub use edit_distance::edit_distance;
pub use grundy::{grundy_numbers, mex};
pub use knapsack::knapsack;
pub use lcs::{lcs_length, longest_common_subsequence};
pub use memo::Memo;
pub use min_plus::{min_plus_both_convex, min_plus_concave, min_plus_convex};
pub use monotone_hull::MonotoneHull;
pub use partitions::{least_merge_cost, partition_costs};
pub use row_minima::{monotone_minima, smawk};
pub use slope_trick::SlopeTrick;
pub use subsets::{fold_over_subsets, fold_over_supersets, submasks, unfold_over_subsets};
pub use tour::shortest_tour;
pub use transitions::Transitions;
