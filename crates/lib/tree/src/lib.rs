//! Rooted trees, paths and dynamic forests.
//!
//! A tree is given as an undirected `algo_graph::Graph`. No algorithm here recurses, so the depth
//! of a tree never matters.
//!
//! ```
//! use algo_graph::Graph;
//!
//! let tree = algo_tree::Tree::new(&Graph::undirected(4, [(0, 1), (1, 2), (3, 1)]), 0);
//! assert_eq!((tree.lca(2, 3), tree.distance(2, 3)), (1, 2));
//! ```
#![warn(missing_docs)]

mod cartesian;
mod centroid;
mod diameter;
mod distances;
mod link_cut;
mod reroot;
mod top_down;
mod tree;
mod weighted;

pub use cartesian::cartesian_tree;
pub use centroid::centroid_levels;
pub use diameter::diameter;
pub use distances::distance_frequencies;
pub use link_cut::LinkCutTree;
pub use reroot::reroot;
pub use tree::{PathPart, Tree};
pub use weighted::WeightedTree;
