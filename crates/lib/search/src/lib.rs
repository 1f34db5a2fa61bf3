//! Searches: over moves, over sequences, over states, and binary search on the answer.
//!
//! ```
//! // The longest pieces of which these ropes give five.
//! let pieces = |len: u32| [30, 21, 8].iter().map(|rope| rope / len).sum::<u32>();
//! assert_eq!(algo_search::last_true(1.., |len| pieces(len) >= 5), Some(10));
//! ```

#![warn(missing_docs)]

mod binary;
mod breadth_first;
mod depth_limited;
mod sequences;

pub use binary::{first_true, first_true_real, last_true};
pub use breadth_first::fewest_moves;
pub use depth_limited::explore;
pub use sequences::for_each_sequence;
