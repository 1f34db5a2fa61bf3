//! Cycles, trails, spanning trees and other subgraphs.

pub(crate) mod arborescence;
pub(crate) mod chordal;
pub(crate) mod chromatic_number;
pub(crate) mod colouring;
pub(crate) mod counting;
pub(crate) mod cycle;
pub(crate) mod euler;
pub(crate) mod incremental_forest;
pub(crate) mod independent_set;
pub(crate) mod minimum_diameter;
pub(crate) mod patterns;
pub(crate) mod spanning_forest;
pub(crate) mod steiner_tree;
pub(crate) mod treewidth;
