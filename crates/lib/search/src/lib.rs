//! Searches: on grids, over states and sequences, on the answer, and for scored problems.
//!
//! ```
//! // The longest pieces of which these ropes give five.
//! let pieces = |len: u32| [30, 21, 8].iter().map(|rope| rope / len).sum::<u32>();
//! assert_eq!(algo_search::last_true(1.., |len| pieces(len) >= 5), Some(10));
//! ```

#![warn(missing_docs)]

mod binary;
mod depth_limited;
mod exact_cover;
mod grids;
mod heuristics;
mod integration;
mod parallel;
mod sequences;
mod states;
mod ternary;

pub use binary::{first_true, first_true_real, last_true};
pub use depth_limited::explore;
pub use exact_cover::ExactCover;
pub use grids::{GridPaths, grid_bfs, grid_dijkstra, grid_regions, grid_zero_one_bfs};
pub use heuristics::{Annealing, Timer, beam_search};
pub use integration::integrate;
pub use parallel::parallel_binary_search;
pub use sequences::for_each_sequence;
pub use states::{StatePaths, state_bfs, state_dijkstra, state_zero_one_bfs};
pub use ternary::{ternary_search, ternary_search_real};
