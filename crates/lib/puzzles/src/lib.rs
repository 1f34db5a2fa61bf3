//! Solvers that each serve one problem. They are not in the prelude.
//!
//! ```
//! assert_eq!(algo_puzzles::domino_tilings::<u32>(2, 10), 89);
//! ```
#![warn(missing_docs)]

mod colourings;
mod tilings;

pub use algo_game2048::largest_tile;
pub use colourings::grid_colourings;
pub use tilings::domino_tilings;
