//! Flows, cuts and matchings. No algorithm here recurses. Costs are for n vertices and m edges.
//!
//! ```
//! let mut pipes = algo_flow::MaxFlow::new(3);
//! pipes.add_edge(0, 1, 5);
//! pipes.add_edge(1, 2, 3);
//! assert_eq!(pipes.flow(0, 2), 3);
//! ```
#![warn(missing_docs)]

mod assignment;
mod b_flow;
mod bipartite;
mod blossom;
mod bounded_flow;
mod covers;
mod edge_colouring;
mod global_min_cut;
mod max_flow;
mod min_cost_flow;
mod stable_matching;
mod star_cut;
mod weighted_blossom;

pub use assignment::min_cost_assignment;
pub use b_flow::{CheapestFlow, MinCostBFlow};
pub use bipartite::bipartite_matching;
pub use blossom::general_matching;
pub use bounded_flow::BoundedFlow;
pub use covers::{bipartite_vertex_cover, path_cover};
pub use edge_colouring::bipartite_edge_colouring;
pub use global_min_cut::global_min_cut;
pub use max_flow::{FlowEdge, MaxFlow};
pub use min_cost_flow::MinCostFlow;
pub use stable_matching::stable_matching;
pub use star_cut::StarMinCut;
pub use weighted_blossom::max_weight_matching;
