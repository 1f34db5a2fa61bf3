//! Disjoint sets (union-find).

pub(crate) mod persistent_union_find;
pub(crate) mod potential_union_find;
pub(crate) mod union_find;
