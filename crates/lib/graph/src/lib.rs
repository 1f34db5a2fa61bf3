//! Graphs in compressed rows, and their paths, orders and components.
//!
//! No algorithm here recurses, so the depth of a graph never matters. Costs are for n vertices and
//! m edges.
//!
//! ```
//! use algo_graph::{Graph, dijkstra};
//!
//! let roads = Graph::undirected(3, [(0, 1, 5), (1, 2, 1), (0, 2, 9)]);
//! assert_eq!(dijkstra(&roads, [0]).distance(2), Some(6));
//! ```
#![warn(missing_docs)]

mod bfs;
mod components;
mod cycle;
mod dijkstra;
mod euler;
mod graph;
mod groups;
mod negative_weights;
mod paths;
mod spanning_forest;
mod two_sat;

pub use bfs::{bfs, zero_one_bfs};
pub use components::{
    biconnected_components, strongly_connected_components, two_edge_connected_components,
};
pub use cycle::{find_cycle, topological_order};
pub use dijkstra::{dijkstra, shortest_path};
pub use euler::eulerian_trail;
pub use graph::{Edge, Graph, IntoEdge};
pub use groups::Groups;
pub use negative_weights::{bellman_ford, floyd_warshall};
pub use paths::{ShortestPaths, Weight};
pub use spanning_forest::minimum_spanning_forest;
pub use two_sat::TwoSat;
