//! Searches: over moves, over sequences, over states, and binary search on the answer.

#![warn(missing_docs)]

mod binary;
mod breadth_first;
mod depth_limited;
mod sequences;

pub use binary::{first_true, first_true_real, last_true};
pub use breadth_first::fewest_moves;
pub use depth_limited::explore;
pub use sequences::for_each_sequence;
