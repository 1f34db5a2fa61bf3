//! The whole library behind one name, so that a solution never edits a manifest.
//!
//! ```
//! use algo::{algebra::Min, structures::SparseTable};
//!
//! assert_eq!(SparseTable::<Min<u32>>::from_vec(vec![5, 2, 8]).fold(..), 2);
//! ```
//!
//! The crates stand in layers. Each uses only those that are named before it:
//!
//! - Basics: `algebra`, `io`, `random`, `range`, `check`, `generate`, `leetcode`.
//! - Containers: `grid`, `sequence`, `structures`.
//! - Arithmetic: `number`, `modint`, `convolution`, `bigint`, `poly`, `matrix`, `combinatorics`.
//! - Algorithms: `graph`, `search`, `geometry`, `string`, `tree`, `flow`, `dp`.

pub extern crate algo_algebra as algebra;
pub extern crate algo_bigint as bigint;
pub extern crate algo_check as check;
pub extern crate algo_combinatorics as combinatorics;
pub extern crate algo_convolution as convolution;
pub extern crate algo_dp as dp;
pub extern crate algo_flow as flow;
pub extern crate algo_generate as generate;
pub extern crate algo_geometry as geometry;
pub extern crate algo_graph as graph;
pub extern crate algo_grid as grid;
pub extern crate algo_io as io;
pub extern crate algo_leetcode as leetcode;
pub extern crate algo_matrix as matrix;
pub extern crate algo_modint as modint;
pub extern crate algo_number as number;
pub extern crate algo_poly as poly;
pub extern crate algo_random as random;
pub extern crate algo_range as range;
pub extern crate algo_search as search;
pub extern crate algo_sequence as sequence;
pub extern crate algo_string as string;
pub extern crate algo_structures as structures;
pub extern crate algo_tree as tree;

pub mod prelude;
