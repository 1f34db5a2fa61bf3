//! Seeded test inputs that `pasteup stress` can shrink.
//!
//! A problem's `generate.rs` is run as `generate SEED [SHAPE [SIZE]]`. With no shape it prints a
//! small input, for `stress`; with one, an input of full size, or of `SIZE` for `compare`.
//!
//! ```
//! use algo_generate::{Generator, Random, TreeShape, tree};
//!
//! // A `generate.rs` says `Generator::from_args()`.
//! let mut random = Generator::new(1, Some("path"));
//! let n = random.size(2..=8, 1000);
//! let shape = TreeShape::of(&mut random);
//! let edges = tree(&mut random, n, shape);
//! let weights = random.vec(n - 1, 1..=100);
//! assert_eq!((edges.len(), weights.len()), (999, 999));
//! ```
#![warn(missing_docs)]

mod generator;
mod graphs;
mod trees;

pub use algo_random::Random;
pub use generator::Generator;
pub use graphs::{connected_graph, dag, multigraph, simple_graph};
pub use trees::{TreeShape, parents, tree};
