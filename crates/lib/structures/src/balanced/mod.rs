//! Sequences and ordered sets on one balanced search tree.

pub(crate) mod core;
pub(crate) mod dynamic_sequence;
pub(crate) mod keys;
pub(crate) mod lazy_items;
pub(crate) mod ordered_multiset;
pub(crate) mod persistent_multiset;
pub(crate) mod persistent_sequence;
pub(crate) mod range_frequency;
pub(crate) mod sortable_sequence;
