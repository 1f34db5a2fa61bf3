//! Data structures: disjoint sets, folds over ranges, sets of integers, heaps and a hash table.
//!
//! A structure over a sequence is generic over a monoid from `algo_algebra`. It is made by
//! `new(len)`, full of the identity, or by `from_vec(values)`, and asked by `fold(range)`.
//!
//! ```
//! use algo_algebra::Max;
//! use algo_structures::SegmentTree;
//!
//! let mut heights = SegmentTree::<Max<u32>>::from_vec(vec![3, 9, 4]);
//! heights.set(1, 2);
//! assert_eq!(heights.fold(..), 4);
//! ```
#![warn(missing_docs)]

mod bit_set;
mod double_ended_heap;
mod dynamic_sequence;
mod fenwick_tree;
mod fold_queue;
mod hash_table;
mod index_set;
mod lazy_segment_tree;
mod li_chao_tree;
mod persistent_array;
mod persistent_union_find;
mod potential_union_find;
mod prefetch;
mod prefix_sums;
mod rectangle_sums;
mod seed;
mod segment_tree;
mod segment_tree_beats;
mod sparse_table;
mod union_find;
mod wavelet_level;
mod wavelet_matrix;
mod xor_set;

pub use bit_set::BitSet;
pub use double_ended_heap::DoubleEndedHeap;
pub use dynamic_sequence::DynamicSequence;
pub use fenwick_tree::FenwickTree;
pub use fold_queue::FoldQueue;
pub use hash_table::HashTable;
pub use index_set::IndexSet;
pub use lazy_segment_tree::LazySegmentTree;
pub use li_chao_tree::LiChaoTree;
pub use persistent_array::{PersistentArray, Version};
pub use persistent_union_find::PersistentUnionFind;
pub use potential_union_find::PotentialUnionFind;
pub use prefix_sums::PrefixSums;
pub use rectangle_sums::RectangleSums;
pub use segment_tree::SegmentTree;
pub use segment_tree_beats::SegmentTreeBeats;
pub use sparse_table::SparseTable;
pub use union_find::UnionFind;
pub use wavelet_matrix::WaveletMatrix;
pub use xor_set::XorSet;
