//! Graphs, in compressed rows or lists of neighbours, and their paths, orders and components.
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

mod adjacency;
mod connectivity;
mod graph;
mod paths;
mod subgraphs;

pub use adjacency::{Adjacency, Neighbour};
pub use connectivity::complement::complement_components;
pub use connectivity::components::{
    biconnected_components, strongly_connected_components, two_edge_connected_components,
};
pub use connectivity::cuts::{bridges, cut_vertices};
pub use connectivity::dominators::dominator_tree;
pub use connectivity::groups::Groups;
pub use connectivity::incremental_scc::strong_connection_times;
pub use connectivity::st_numbering::st_numbering;
pub use connectivity::three_edge::three_edge_connected_components;
pub use connectivity::two_sat::TwoSat;
pub use graph::{Edge, Graph, IntoEdge};
pub use paths::bfs::{bfs, zero_one_bfs};
pub use paths::dijkstra::{dijkstra, shortest_path};
#[doc(hidden)]
pub use paths::frontier::{Frontier, FrontierHeap, FrontierQueue};
pub use paths::functional::FunctionalGraph;
pub use paths::k_shortest::k_shortest_walks;
pub use paths::negative_weights::{bellman_ford, floyd_warshall};
pub use paths::shortest_paths::ShortestPaths;
pub use subgraphs::arborescence::minimum_arborescence;
pub use subgraphs::chordal::perfect_elimination_order;
pub use subgraphs::chromatic_number::chromatic_number;
pub use subgraphs::colouring::chromatic_polynomial;
pub use subgraphs::counting::{count_eulerian_circuits, count_spanning_trees};
pub use subgraphs::cycle::{find_cycle, topological_order};
pub use subgraphs::euler::eulerian_trail;
pub use subgraphs::incremental_forest::IncrementalForest;
pub use subgraphs::independent_set::maximum_independent_set;
pub use subgraphs::minimum_diameter::minimum_diameter_spanning_tree;
pub use subgraphs::patterns::{for_each_clique, for_each_triangle, four_cycles_by_edge};
pub use subgraphs::spanning_forest::minimum_spanning_forest;
pub use subgraphs::steiner_tree::steiner_tree;
pub use subgraphs::treewidth::{Bag, tree_decomposition_of_width_two};
