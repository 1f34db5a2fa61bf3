//! Sums over ranges that are clamped and added to.
//!
//! Verified by `library-checker/range_chmin_chmax_add_range_sum`.
//!
//! ```
//! let mut values = algo_structures::SegmentTreeBeats::from_vec(vec![1, 5, 9]);
//! values.lower_to(.., 6);
//! values.raise_to(..2, 3);
//! values.add(1.., 10);
//! assert_eq!(values.sum(..), 3 + 15 + 16);
//! ```

use crate::std_traits::{debug_as_list, from_values, iterable};
use algo_algebra::prefetch;
use algo_range::resolve;
use std::ops::RangeBounds;

/// A node of at most this many values works on them directly, and has no children. That is
/// twice as quick as a `LazySegmentTree` of these nodes.
const LEAF: usize = 16;

/// Beyond any value, yet safe to add to.
const FAR: i64 = 1 << 62;

/// Adds `amount` to a value, and then brings it within `low..=high`.
#[derive(Clone, Copy)]
struct Change {
    amount: i64,
    low: i64,
    high: i64,
}

impl Change {
    const NONE: Self = Self { amount: 0, low: -FAR, high: FAR };

    #[inline]
    fn of(self, value: i64) -> i64 {
        (value + self.amount).max(self.low).min(self.high)
    }

    #[inline]
    fn then(self, later: Self) -> Self {
        let (low, high) = (later.of(self.low), later.of(self.high));
        Self { amount: self.amount + later.amount, low, high }
    }
}

/// The greatest value of a node, how often it occurs, and the greatest below it or else `-FAR`.
#[derive(Clone, Copy, Debug, Default)]
struct Peak {
    first: i64,
    count: i64,
    second: i64,
}

impl Peak {
    #[inline]
    fn merge(self, other: Self) -> Self {
        // Choices of values, not of branches, which could not be predicted.
        let first = self.first.max(other.first);
        let count = |peak: Self| peak.count * i64::from(peak.first == first);
        let below = |peak: Self| if peak.first == first { peak.second } else { peak.first };
        Self { first, count: count(self) + count(other), second: below(self).max(below(other)) }
    }

    /// Adds `amount`, clamps, and returns what the clamp took off the sum. The first value must
    /// stay above the second.
    #[inline]
    fn apply(&mut self, amount: i64, low: i64, high: i64) -> i64 {
        let moved = self.first + amount;
        (self.first, self.second) = (moved.min(high), (self.second + amount).max(low));
        (moved - self.first).wrapping_mul(self.count)
    }
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Node {
    top: Peak,
    /// The peak of the negated values.
    bottom: Peak,
    /// It may wrap between an addition and the clamp that follows.
    sum: i64,
    pending: i64,
}

impl Node {
    #[inline]
    fn constant(value: i64, len: usize) -> Self {
        let peak = |first| Peak { first, count: len as i64, second: -FAR };
        let sum = value.wrapping_mul(len as i64);
        Self { top: peak(value), bottom: peak(-value), sum, pending: 0 }
    }

    #[inline]
    fn merge(self, other: Self) -> Self {
        let (top, bottom) = (self.top.merge(other.top), self.bottom.merge(other.bottom));
        Self { top, bottom, sum: self.sum.wrapping_add(other.sum), pending: 0 }
    }

    /// Makes `change` and returns `true`, unless it clamps values that the node has not counted.
    #[inline(always)]
    fn absorb(&mut self, change: Change, len: usize) -> bool {
        let Change { amount, low, high } = change;
        if self.top.second == -FAR || low == high {
            *self = Self::constant(change.of(self.top.first), len);
            return true;
        }
        if self.top.second + amount >= high || self.bottom.second - amount >= -low {
            return false;
        }
        let lost = self.top.apply(amount, low, high);
        let gained = self.bottom.apply(-amount, -high, -low);
        let added = amount.wrapping_mul(len as i64).wrapping_add(gained);
        self.sum = self.sum.wrapping_add(added).wrapping_sub(lost);
        self.pending += amount;
        true
    }

    /// What the values below this node have yet to undergo.
    #[inline]
    fn owed(&self) -> Change {
        Change { amount: self.pending, low: -self.bottom.first, high: self.top.first }
    }
}

/// The start and the end of a range of indices.
#[derive(Clone, Copy, PartialEq)]
struct Span(usize, usize);

impl Span {
    #[inline]
    fn len(self) -> usize {
        self.1 - self.0
    }

    #[inline]
    fn halves(self) -> (Self, Self) {
        let middle = (self.0 + self.1) / 2;
        (Self(self.0, middle), Self(middle, self.1))
    }

    #[inline]
    fn overlap(self, other: Self) -> Self {
        let start = self.0.max(other.0);
        Self(start, self.1.min(other.1).max(start))
    }
}

/// An array of `i64` under range clamps, additions and sums.
///
/// Values and the total of all additions must stay within ±2^61, and a sum that is asked for must
/// fit `i64`. A limit that changes nothing may be any `i64`. Each method panics on a range outside the array.
#[doc(alias = "chmin")]
#[doc(alias = "chmax")]
#[doc(alias = "세그비츠")]
#[derive(Clone)]
pub struct SegmentTreeBeats {
    values: Vec<i64>,
    nodes: Vec<Node>,
}

impl SegmentTreeBeats {
    /// Takes in `values`, in O(n).
    #[doc(alias = "new")]
    #[track_caller]
    pub fn from_vec(values: Vec<i64>) -> Self {
        let nodes = vec![Node::default(); 2 * (values.len() / LEAF + 1).next_power_of_two()];
        let mut tree = Self { values, nodes };
        tree.build(1, tree.span(..));
        tree
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Replaces each value in `range` that is above `limit` with `limit`, in amortised O(log² n).
    #[track_caller]
    pub fn lower_to(&mut self, range: impl RangeBounds<usize>, limit: i64) {
        self.change(range, Change { high: limit, ..Change::NONE });
    }

    /// Replaces each value in `range` that is below `limit` with `limit`, in amortised O(log² n).
    #[track_caller]
    pub fn raise_to(&mut self, range: impl RangeBounds<usize>, limit: i64) {
        self.change(range, Change { low: limit, ..Change::NONE });
    }

    /// Adds `amount` to each value in `range`, in O(log n).
    #[track_caller]
    pub fn add(&mut self, range: impl RangeBounds<usize>, amount: i64) {
        self.change(range, Change { amount, ..Change::NONE });
    }

    /// Returns the value at `index`, in O(log n).
    ///
    /// # Panics
    /// If `index` is out of range.
    #[track_caller]
    pub fn get(&self, index: usize) -> i64 {
        self.sum(index..=index)
    }

    /// Returns the values in order, each in O(log n).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Returns the sum over `range`, in O(log n).
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> i64 {
        let mut sum = 0i64;
        self.read(1, self.span(..), self.span(range), Change::NONE, &mut |part| {
            sum = sum.wrapping_add(part.sum);
        });
        sum
    }

    /// Returns the least and the greatest value in `range`, unless it is empty, in O(log n).
    #[track_caller]
    pub fn extremes(&self, range: impl RangeBounds<usize>) -> Option<(i64, i64)> {
        let (mut low, mut high) = (FAR, -FAR);
        self.read(1, self.span(..), self.span(range), Change::NONE, &mut |part| {
            (low, high) = (low.min(-part.bottom.first), high.max(part.top.first));
        });
        (low <= high).then_some((low, high))
    }

    #[track_caller]
    fn span(&self, range: impl RangeBounds<usize>) -> Span {
        let range = resolve(range, self.len());
        Span(range.start, range.end)
    }

    /// Starts to load the leaves at the `ends` of a range, and the lowest nodes above them.
    #[inline]
    fn prefetch_around(&self, ends: [usize; 2]) {
        let leaves = ((self.len() + LEAF - 1) / LEAF).next_power_of_two();
        for end in ends {
            (0..3)
                .for_each(|i| prefetch(&self.values, (end + i * LEAF / 2).wrapping_sub(LEAF / 2)));
            let leaf = leaves + end * leaves / self.len();
            for node in (0..6).map(|height| leaf >> height) {
                prefetch(&self.nodes, node);
                prefetch(&self.nodes, node ^ 1);
            }
        }
    }

    fn build(&mut self, node: usize, span: Span) {
        if span.len() > LEAF {
            let (left, right) = span.halves();
            self.build(2 * node, left);
            self.build(2 * node + 1, right);
        }
        self.pull(node, span);
    }

    #[inline(always)]
    fn pull(&mut self, node: usize, span: Span) {
        self.nodes[node] = if span.len() > LEAF {
            self.nodes[2 * node].merge(self.nodes[2 * node + 1])
        } else {
            let singles = self.values[span.0..span.1].iter().map(|&value| Node::constant(value, 1));
            singles.reduce(Node::merge).unwrap_or_default()
        };
    }

    #[track_caller]
    fn change(&mut self, range: impl RangeBounds<usize>, change: Change) {
        let range = self.span(range);
        if range.len() > 0 {
            self.prefetch_around([range.0, range.1]);
            self.write(1, self.span(..), range, Change::NONE, change);
        }
    }

    /// Gives `span` what it is `owed`, and then makes `change` where it overlaps `range`.
    #[inline]
    fn write(&mut self, node: usize, span: Span, range: Span, owed: Change, change: Change) {
        let overlap = span.overlap(range);
        if overlap.len() == 0 || overlap == span {
            return self.settle(node, span, if overlap == span { owed.then(change) } else { owed });
        }
        let owed = self.nodes[node].owed().then(owed);
        if span.len() > LEAF {
            let (left, right) = span.halves();
            self.write(2 * node, left, range, owed, change);
            self.write(2 * node + 1, right, range, owed, change);
        } else {
            self.rewrite(span, owed);
            self.rewrite(overlap, change);
        }
        self.pull(node, span);
    }

    /// Makes `change` to all of `span`.
    #[inline(always)]
    fn settle(&mut self, node: usize, span: Span, change: Change) {
        if !self.nodes[node].absorb(change, span.len()) {
            self.settle_below(node, span, change);
        }
    }

    fn settle_below(&mut self, node: usize, span: Span, change: Change) {
        let change = self.nodes[node].owed().then(change);
        if span.len() > LEAF {
            let (left, right) = span.halves();
            self.settle(2 * node, left, change);
            self.settle(2 * node + 1, right, change);
        } else {
            self.rewrite(span, change);
        }
        self.pull(node, span);
    }

    #[inline]
    fn rewrite(&mut self, span: Span, change: Change) {
        self.values[span.0..span.1].iter_mut().for_each(|value| *value = change.of(*value));
    }

    /// Shows to `take` the parts that make up the overlap of `span` and `range`. What they are
    /// `owed` is carried along, and not written.
    fn read(
        &self,
        node: usize,
        span: Span,
        range: Span,
        owed: Change,
        take: &mut impl FnMut(Node),
    ) {
        let overlap = span.overlap(range);
        if overlap.len() == 0 {
            return;
        }
        let mut part = self.nodes[node];
        if overlap == span && part.absorb(owed, span.len()) {
            return take(part);
        }
        let owed = part.owed().then(owed);
        if span.len() > LEAF {
            let (left, right) = span.halves();
            self.read(2 * node, left, range, owed, take);
            self.read(2 * node + 1, right, range, owed, take);
        } else {
            for &value in &self.values[overlap.0..overlap.1] {
                take(Node::constant(owed.of(value), 1));
            }
        }
    }
}

from_values!([] SegmentTreeBeats, i64);
iterable!([] SegmentTreeBeats, i64);
debug_as_list!([] SegmentTreeBeats, i64);
