//! The game 2048 without new tiles: the largest tile that a few moves can make.
//!
//! ```
//! let board = algo_grid::Grid::from_rows([[2, 2, 4]]);
//! assert_eq!([0, 1, 2].map(|moves| algo_game2048::largest_tile(&board, moves)), [4, 4, 8]);
//! ```

#![warn(missing_docs)]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod row;
mod search;

pub use search::largest_tile;
