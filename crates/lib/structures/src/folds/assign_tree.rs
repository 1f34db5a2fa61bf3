//! Folds over ranges under assignments to whole ranges, for any monoid.
//!
//! Verified by `library-checker/range_set_range_composite`.
//!
//! ```
//! let mut factors = algo_structures::RangeAssignTree::<algo_algebra::Product<u32>>::from_vec(vec![5; 4]);
//! factors.assign(1.., 2);
//! assert_eq!(factors.fold(..3), 5 * 2 * 2);
//! ```

use super::pending_maps::prefetch_above;
use crate::std_traits::{debug_as_list, from_values, iterable};
use crate::{IndexSet, SegmentTree};
use algo_algebra::Monoid;
use algo_range::resolve;
use std::ops::{Range, RangeBounds};

/// Up to this many runs are folded one by one.
const FEW: usize = 64;

/// An array kept as runs of equal values, each folded by repeated squaring. Methods take amortised
/// O(log n), and panic on a range outside the array.
#[doc(alias = "range set")]
#[doc(alias = "range assignment")]
#[doc(alias = "구간 대입")]
#[derive(Clone)]
pub struct RangeAssignTree<M: Monoid> {
    /// Where runs start, and the array's end.
    starts: IndexSet,
    /// At the start of each run: its value, and its fold. Other folds are the identity.
    values: Vec<M::Value>,
    folds: SegmentTree<M>,
    /// The leaves whose ancestors have yet to hear of a change. They wait while runs are few.
    changed: IndexSet,
}

impl<M: Monoid> RangeAssignTree<M> {
    /// Takes in `values`, in O(n).
    #[doc(alias = "new")]
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        Self {
            starts: IndexSet::from_fn(values.len() + 1, |_| true),
            folds: SegmentTree::from_vec(values.clone()),
            changed: IndexSet::new(values.len()),
            values,
        }
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Sets each value in `range` to `value`.
    #[track_caller]
    pub fn assign(&mut self, range: impl RangeBounds<usize>, value: M::Value) {
        let Range { start, end } = resolve(range, self.len());
        if start == end {
            return;
        }
        prefetch_above(&self.folds.folds, [start, end - 1].map(|index| self.folds.leaf(index)));
        let (first, last) = (self.run_at(start), self.run_at(end - 1));
        if end < last.end {
            self.set_run(end..last.end, self.values[last.start].clone());
        }
        if first.start < start {
            self.set_run(first.start..start, self.values[first.start].clone());
        }
        while let Some(covered) = self.starts.range(start + 1..end).next() {
            self.starts.remove(covered);
            self.set_leaf(covered, M::identity());
        }
        self.set_run(start..end, value);
        if self.starts.len() > FEW {
            let mut next = self.changed.first();
            while let Some(index) = next {
                self.changed.remove(index);
                next = self.changed.range(index..).next();
                // Where its way up meets that of the next leaf, it leaves the rest to that one.
                let leaf = self.folds.leaf(index);
                let apart = leaf ^ next.map_or(0, |next| self.folds.leaf(next));
                (1..apart.ilog2() + 1).for_each(|height| self.folds.pull(leaf >> height));
            }
        }
    }

    /// Returns the value at `index`, in O(log n).
    ///
    /// # Panics
    /// If `index` is out of range.
    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value {
        self.fold(index..=index)
    }

    /// Returns the values in order, each at the cost of [`get`](Self::get).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = M::Value> + ExactSizeIterator + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Returns the fold over `range`.
    #[doc(alias = "query")]
    #[doc(alias = "prod")]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        let Range { start, end } = resolve(range, self.len());
        if start == end {
            return M::identity();
        }
        let (first, last) = (self.run_at(start), self.run_at(end - 1));
        // What the tree is asked for arrives while the powers are taken.
        prefetch_above(
            &self.folds.folds,
            [first.end, last.start].map(|index| self.folds.leaves() + index),
        );
        let head = M::repeated(&self.values[first.start], (first.end.min(end) - start) as u64);
        if first == last {
            return head;
        }
        let tail = M::repeated(&self.values[last.start], (end - last.start) as u64);
        let between = first.end..last.start;
        let most = if self.starts.len() > FEW {
            M::combine(&head, &self.folds.fold(between))
        } else {
            self.starts.range(between).fold(head, |all, start| M::combine(&all, &self.folds[start]))
        };
        M::combine(&most, &tail)
    }

    #[inline]
    fn run_at(&self, index: usize) -> Range<usize> {
        self.starts.range(..=index).next_back().unwrap_or(0)
            ..self.starts.range(index + 1..).next().unwrap_or(0)
    }

    fn set_run(&mut self, run: Range<usize>, value: M::Value) {
        self.starts.insert(run.start);
        self.set_leaf(run.start, M::repeated(&value, run.len() as u64));
        self.values[run.start] = value;
    }

    fn set_leaf(&mut self, index: usize, fold: M::Value) {
        let leaf = self.folds.leaf(index);
        self.folds.folds[leaf] = fold;
        self.changed.insert(index);
    }
}

from_values!([M: Monoid] RangeAssignTree<M>, M::Value);
iterable!([M: Monoid] RangeAssignTree<M>, M::Value);
debug_as_list!([M: Monoid] RangeAssignTree<M>, M::Value);
