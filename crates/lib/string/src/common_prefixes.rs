//! The longest common prefix of any two suffixes.
//!
//! ```
//! assert_eq!(algo_string::CommonPrefixes::new(b"banana").length(1, 3), 3);
//! ```

use crate::{lcp_array, suffix_array};
use algo_algebra::Min;
use algo_structures::SparseTable;

/// How far two suffixes of a text agree, in O(1) and without hashing.
#[doc(alias = "longest common extension")]
#[doc(alias = "LCE")]
#[doc(alias = "LCP query")]
#[doc(alias = "최장 공통 접두사")]
#[derive(Clone, Debug)]
pub struct CommonPrefixes {
    /// Each suffix's place in sorted order, with the empty one first.
    ranks: Vec<u32>,
    neighbours: SparseTable<Min<u32>>,
}

impl CommonPrefixes {
    /// Prepares `text`, in O(n).
    pub fn new<T: Ord + 'static>(text: &(impl AsRef<[T]> + ?Sized)) -> Self {
        let text = text.as_ref();
        let (order, mut ranks) = (suffix_array(text), vec![0; text.len() + 1]);
        order.iter().zip(1..).for_each(|(&start, rank)| ranks[start] = rank);
        let shared = lcp_array(text, &order).into_iter().map(|len| len as u32);
        Self { ranks, neighbours: [0].into_iter().chain(shared).collect() }
    }

    /// Returns the length of the common prefix of the suffixes from `a` and `b`.
    ///
    /// # Panics
    /// If either is past the text's length.
    #[track_caller]
    pub fn length(&self, a: usize, b: usize) -> usize {
        let (first, second) = (self.ranks[a] as usize, self.ranks[b] as usize);
        (self.neighbours.fold(first.min(second)..first.max(second)) as usize)
            .min(self.ranks.len() - 1 - a)
    }
}
