//! Sets, maps, heaps and arrays.

pub(crate) mod bit_set;
pub(crate) mod double_ended_heap;
pub(crate) mod hash_table;
pub(crate) mod index_set;
pub(crate) mod interval_map;
pub(crate) mod mergeable_heap;
pub(crate) mod persistent_array;
pub(crate) mod persistent_queue;
pub(crate) mod xor_basis;
pub(crate) mod xor_set;
