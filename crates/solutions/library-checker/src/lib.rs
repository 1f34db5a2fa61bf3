//! Code that several Library Checker problems share, and that is not for the library.

mod composite_sums;
mod inputs;
mod outputs;

pub use composite_sums::CompositeSums;
pub use inputs::{ChangingTree, affine, any_simple_graph, rectangle, residue};
pub use outputs::partition;
