//! Shortest paths.

pub(crate) mod bfs;
pub(crate) mod dijkstra;
pub(crate) mod frontier;
pub(crate) mod functional;
pub(crate) mod k_shortest;
pub(crate) mod negative_weights;
pub(crate) mod shortest_paths;
