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
mod bipartite;
mod blossom;
mod bounded_flow;
mod covers;
mod global_min_cut;
mod max_flow;
mod min_cost_flow;
mod stable_matching;

pub use assignment::min_cost_assignment;
pub use bipartite::bipartite_matching;
pub use blossom::general_matching;
pub use bounded_flow::BoundedFlow;
pub use covers::{bipartite_vertex_cover, path_cover};
pub use global_min_cut::global_min_cut;
pub use max_flow::{FlowEdge, MaxFlow};
pub use min_cost_flow::MinCostFlow;
pub use stable_matching::stable_matching;
