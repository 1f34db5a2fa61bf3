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

mod connectivity;
mod graph;
mod paths;
mod subgraphs;

pub use connectivity::components::{
    biconnected_components, strongly_connected_components, two_edge_connected_components,
};
pub use connectivity::cuts::{bridges, cut_vertices};
pub use connectivity::groups::Groups;
pub use connectivity::two_sat::TwoSat;
pub use graph::{Edge, Graph, IntoEdge};
pub use paths::bfs::{bfs, zero_one_bfs};
pub use paths::dijkstra::{dijkstra, shortest_path};
pub use paths::functional::FunctionalGraph;
pub use paths::negative_weights::{bellman_ford, floyd_warshall};
pub use paths::shortest_paths::{ShortestPaths, Weight};
pub use subgraphs::cycle::{find_cycle, topological_order};
pub use subgraphs::euler::eulerian_trail;
pub use subgraphs::spanning_forest::minimum_spanning_forest;
