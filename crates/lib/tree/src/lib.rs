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
mod centroid_tree;
mod common_intervals;
mod contours;
mod diameter;
mod distances;
mod dynamic_dp;
mod euler_tour_tree;
mod isomorphism;
mod link_cut;
mod peel;
mod reroot;
mod scheduling;
mod small_to_large;
mod splay_paths;
mod subtree_sums;
mod top_down;
mod tree;
mod virtual_tree;
mod weighted;

pub use cartesian::cartesian_tree;
pub use centroid::centroid_levels;
pub use centroid_tree::CentroidTree;
pub use common_intervals::{IntervalNode, common_interval_tree};
pub use contours::{ContourAdds, ContourSums};
pub use diameter::diameter;
pub use distances::distance_frequencies;
pub use dynamic_dp::{DynamicTreeDp, TreeDp};
pub use euler_tour_tree::EulerTourTree;
pub use isomorphism::subtree_classes;
pub use link_cut::LinkCutTree;
pub use reroot::reroot;
pub use scheduling::cheapest_order;
pub use small_to_large::small_to_large;
pub use subtree_sums::DynamicSubtreeSums;
pub use tree::{PathPart, Tree};
pub use virtual_tree::virtual_tree;
pub use weighted::WeightedTree;
