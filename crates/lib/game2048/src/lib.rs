//! The game 2048 without new tiles: the largest tile that a few moves can make.

#![warn(missing_docs)]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod row;
mod search;

pub use search::largest_tile;
