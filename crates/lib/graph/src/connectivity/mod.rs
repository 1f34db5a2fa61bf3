//! Components, cuts and what follows from them.

pub(crate) mod complement;
pub(crate) mod components;
pub(crate) mod cuts;
pub(crate) mod depth_first;
pub(crate) mod dominators;
pub(crate) mod groups;
pub(crate) mod incremental_scc;
pub(crate) mod st_numbering;
pub(crate) mod three_edge;
pub(crate) mod two_sat;
