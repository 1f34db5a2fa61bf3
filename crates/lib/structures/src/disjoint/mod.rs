//! Disjoint sets (union-find).

pub(crate) mod offline_connectivity;
pub(crate) mod persistent_union_find;
pub(crate) mod potential_union_find;
pub(crate) mod range_union_find;
pub(crate) mod rollback_union_find;
pub(crate) mod union_find;
