//! Folds over ranges of a sequence.

pub(crate) mod assign_tree;
mod branches;
pub(crate) mod dual_segment_tree;
pub(crate) mod fenwick_tree;
pub(crate) mod fold_deque;
pub(crate) mod fold_queue;
pub(crate) mod lazy_segment_tree;
mod pending_maps;
pub(crate) mod persistent_segment_tree;
pub(crate) mod prefix_sums;
pub(crate) mod segment_tree;
pub(crate) mod segment_tree_beats;
pub(crate) mod sparse_segment_tree;
pub(crate) mod sparse_table;
