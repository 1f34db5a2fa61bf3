//! Sums over ranges of a fixed array.
//!
//! Verified by `library-checker/static_range_sum`.
//!
//! ```
//! use algo_algebra::Sum;
//!
//! let sums = algo_structures::PrefixSums::<Sum<u32>>::from_vec(vec![1, 10, 100]);
//! assert_eq!(sums.fold(1..), 110);
//! ```

use crate::std_traits::{debug_as_list, from_values, iterable};
use algo_algebra::Group;
use algo_range::resolve;
use std::ops::RangeBounds;

/// The folds of all prefixes of a fixed array. The group need not commute.
#[doc(alias = "cumulative sum")]
#[doc(alias = "누적 합")]
#[derive(Clone)]
pub struct PrefixSums<G: Group> {
    prefixes: Vec<G::Value>,
}

impl<G: Group> PrefixSums<G> {
    /// Takes in `values`, in O(n).
    #[doc(alias = "new")]
    pub fn from_vec(mut values: Vec<G::Value>) -> Self {
        let mut total = G::identity();
        for value in &mut values {
            let next = G::accumulate(&total, value);
            *value = std::mem::replace(&mut total, next);
        }
        values.reserve_exact(1);
        values.push(total);
        Self { prefixes: values }
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.prefixes.len() - 1
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the value at `index`, in O(1).
    ///
    /// # Panics
    /// If `index` is out of range.
    #[track_caller]
    pub fn get(&self, index: usize) -> G::Value {
        self.fold(index..=index)
    }

    /// Returns the values in order, each at the cost of [`get`](Self::get).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = G::Value> + ExactSizeIterator + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Returns the fold over `range`, in O(1).
    ///
    /// # Panics
    /// If `range` is not within the array.
    #[doc(alias = "query")]
    #[doc(alias = "sum")]
    #[inline]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> G::Value {
        let range = resolve(range, self.prefixes.len() - 1);
        G::difference(&self.prefixes[range.end], &self.prefixes[range.start])
    }
}

from_values!([G: Group] PrefixSums<G>, G::Value);
iterable!([G: Group] PrefixSums<G>, G::Value);
debug_as_list!([G: Group] PrefixSums<G>, G::Value);
