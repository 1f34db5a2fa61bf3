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

mod balanced;
mod collections;
mod disjoint;
mod folds;
mod plane;
mod queries;
mod seed;
mod std_traits;

pub use balanced::dynamic_sequence::DynamicSequence;
pub use balanced::ordered_multiset::{MultisetRange, OrderedMultiset};
pub use balanced::persistent_multiset::PersistentMultiset;
pub use balanced::persistent_sequence::PersistentSequence;
pub use balanced::range_frequency::RangeFrequency;
pub use balanced::sortable_sequence::SortableSequence;
pub use collections::bit_set::BitSet;
pub use collections::double_ended_heap::DoubleEndedHeap;
pub use collections::hash_table::{HashTable, TableEntry};
pub use collections::index_set::{IndexRange, IndexSet};
pub use collections::interval_map::IntervalMap;
pub use collections::mergeable_heap::MergeableHeap;
pub use collections::persistent_array::{PersistentArray, Version};
pub use collections::persistent_queue::PersistentQueue;
pub use collections::xor_basis::XorBasis;
pub use collections::xor_set::XorSet;
pub use disjoint::offline_connectivity::OfflineConnectivity;
pub use disjoint::persistent_union_find::PersistentUnionFind;
pub use disjoint::potential_union_find::PotentialUnionFind;
pub use disjoint::range_union_find::RangeUnionFind;
pub use disjoint::rollback_union_find::RollbackUnionFind;
pub use disjoint::union_find::UnionFind;
pub use folds::assign_tree::RangeAssignTree;
pub use folds::dual_segment_tree::DualSegmentTree;
pub use folds::fenwick_tree::FenwickTree;
pub use folds::fold_deque::FoldDeque;
pub use folds::fold_queue::FoldQueue;
pub use folds::lazy_segment_tree::LazySegmentTree;
pub use folds::persistent_segment_tree::PersistentSegmentTree;
pub use folds::prefix_sums::PrefixSums;
pub use folds::segment_tree::SegmentTree;
pub use folds::segment_tree_beats::SegmentTreeBeats;
pub use folds::sparse_segment_tree::SparseSegmentTree;
pub use folds::sparse_table::SparseTable;
pub use plane::dominance_sums::DominanceSums;
pub use plane::fenwick_tree_2d::FenwickTree2d;
pub use plane::kd_tree::KdTree;
pub use plane::li_chao_tree::LiChaoTree;
pub use plane::offline_rectangles::OfflineRectangles;
pub use plane::prefix_sums_2d::PrefixSums2d;
pub use plane::rectangle_sums::RectangleSums;
pub use queries::distinct::count_distinct;
pub use queries::inversions::range_inversions;
pub use queries::range_lis::RangeLis;
pub use queries::range_mode::RangeMode;
pub use queries::wavelet_matrix::WaveletMatrix;
