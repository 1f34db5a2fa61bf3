//! Sequences and ordered sets on balanced search trees.

pub(crate) mod b_tree;
pub(crate) mod core;
pub(crate) mod dynamic_sequence;
pub(crate) mod keyed_treaps;
pub(crate) mod keys;
pub(crate) mod lazy_items;
pub(crate) mod ordered_multiset;
pub(crate) mod persistent_multiset;
pub(crate) mod persistent_sequence;
pub(crate) mod range_frequency;
pub(crate) mod sortable_sequence;
