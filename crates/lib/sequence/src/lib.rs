//! Algorithms on slices: subsequences, ranks, permutations and the order of range queries.
//!
//! ```
//! let ranks = algo_sequence::Compression::new([30, 10, 30]);
//! assert_eq!(ranks.rank(&30), 1);
//! assert_eq!(algo_sequence::longest_increasing_subsequence(&[30, 10, 30]), [1, 2]);
//! ```
#![warn(missing_docs)]

mod compression;
mod increasing;
mod mo;
mod monotone;
mod permutation;
mod run_lengths;

pub use compression::Compression;
pub use increasing::longest_increasing_subsequence;
pub use mo::{Window, answer_by_mo, mo_order};
pub use monotone::{MonotoneQueue, nearest_after, nearest_before, window_minima};
pub use permutation::next_permutation;
pub use run_lengths::run_lengths;
