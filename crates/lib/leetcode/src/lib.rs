//! Stand-ins for what LeetCode declares, and conversions for its types.
//!
//! A grid needs none: `Grid::from_rows` takes a `Vec<Vec<char>>` as it comes.
#![warn(missing_docs)]

mod edges;
mod json;
mod nodes;
mod stand_ins;

pub use edges::{edges, weighted_edges};
pub use json::{Json, json};
