//! Code that several Library Checker problems share, and that is not for the library.

mod composite_sums;
mod inputs;
mod outputs;

pub use composite_sums::CompositeSums;
pub use inputs::{
    ChangingTree, affine, any_simple_graph, invertible_bits, random_bits, rectangle, residue,
};
pub use outputs::partition;
