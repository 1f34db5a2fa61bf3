//! Cycles, trails, spanning trees and other subgraphs.

pub(crate) mod cycle;
pub(crate) mod euler;
pub(crate) mod spanning_forest;
