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

use algo_range::resolve;
use std::ops::{Range, RangeBounds};

/// Stands for "no second value". No real value is as low.
const NONE: i64 = i64::MIN;

/// The greatest value of a node, how often it occurs, and the greatest below it.
#[derive(Clone, Copy, Debug)]
struct Peak {
    first: i64,
    count: i64,
    second: i64,
}

impl Peak {
    #[inline]
    fn merge(self, other: Self) -> Self {
        let (high, low) = if self.first < other.first { (other, self) } else { (self, other) };
        if high.first == low.first {
            Self { count: high.count + low.count, second: high.second.max(low.second), ..high }
        } else {
            Self { second: high.second.max(low.first), ..high }
        }
    }
}

/// Side 0 is the peak of the values and side 1 that of their negations, so one routine clamps both.
const SIGNS: [i64; 2] = [1, -1];

#[derive(Clone, Copy, Debug)]
struct Node {
    peaks: [Peak; 2],
    sum: i64,
    pending: i64,
}

impl Node {
    fn leaf(value: i64) -> Self {
        let peaks = SIGNS.map(|sign| Peak { first: sign * value, count: 1, second: NONE });
        Self { peaks, sum: value, pending: 0 }
    }

    #[inline]
    fn shift(&mut self, amount: i64, len: usize) {
        for (peak, sign) in self.peaks.iter_mut().zip(SIGNS) {
            peak.first += sign * amount;
            if peak.second != NONE {
                peak.second += sign * amount;
            }
        }
        // A sum may wrap between an addition and the clamp that follows it down.
        self.sum = self.sum.wrapping_add(amount.wrapping_mul(len as i64));
        self.pending += amount;
    }

    /// Cuts the peak of `side` down to `limit`, which is above its second value.
    #[inline]
    fn cut(&mut self, side: usize, limit: i64) {
        let Peak { first, count, .. } = self.peaks[side];
        if first <= limit {
            return;
        }
        self.sum = self.sum.wrapping_sub((first - limit).wrapping_mul(SIGNS[side] * count));
        self.peaks[side].first = limit;
        let other = &mut self.peaks[1 - side];
        if other.first == -first {
            other.first = -limit;
        } else if other.second == -first {
            other.second = -limit;
        }
    }
}

/// An array of `i64` under range clamps, additions and sums.
///
/// Values and the total of all additions must stay within ±2^61, and a sum that is asked for must
/// fit `i64`. A limit that changes nothing may be any `i64`. Each method panics on a range outside the array.
#[doc(alias = "chmin")]
#[doc(alias = "chmax")]
#[doc(alias = "세그비츠")]
#[derive(Clone, Debug)]
pub struct SegmentTreeBeats {
    len: usize,
    nodes: Vec<Node>,
}

impl SegmentTreeBeats {
    /// Takes in `values`, in O(n).
    #[track_caller]
    pub fn from_vec(values: Vec<i64>) -> Self {
        let len = values.len();
        let mut tree = Self { len, nodes: vec![Node::leaf(0); 2 * len.next_power_of_two()] };
        let mut values = values.into_iter();
        tree.visit(.., |node, len| {
            len == 1 && values.next().map(|value| *node = Node::leaf(value)).is_some()
        });
        tree
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Replaces each value in `range` that is above `limit` with `limit`, in amortised O(log² n).
    #[track_caller]
    pub fn lower_to(&mut self, range: impl RangeBounds<usize>, limit: i64) {
        self.clamp_side(range, 0, limit);
    }

    /// Replaces each value in `range` that is below `limit` with `limit`, in amortised O(log² n).
    #[track_caller]
    pub fn raise_to(&mut self, range: impl RangeBounds<usize>, limit: i64) {
        self.clamp_side(range, 1, limit.saturating_neg());
    }

    /// Adds `amount` to each value in `range`, in O(log n).
    #[track_caller]
    pub fn add(&mut self, range: impl RangeBounds<usize>, amount: i64) {
        self.visit(range, |node, len| {
            node.shift(amount, len);
            true
        });
    }

    /// Returns the sum over `range`, in O(log n).
    #[track_caller]
    pub fn sum(&mut self, range: impl RangeBounds<usize>) -> i64 {
        let mut sum = 0i64;
        self.visit(range, |node, _| {
            sum = sum.wrapping_add(node.sum);
            true
        });
        sum
    }

    /// Returns the least and the greatest value in `range`, unless it is empty, in O(log n).
    #[track_caller]
    pub fn extremes(&mut self, range: impl RangeBounds<usize>) -> Option<(i64, i64)> {
        let mut peaks = [NONE; 2];
        self.visit(range, |node, _| {
            peaks = [0, 1].map(|side| peaks[side].max(node.peaks[side].first));
            true
        });
        (peaks[0] != NONE).then(|| (-peaks[1], peaks[0]))
    }

    #[track_caller]
    fn clamp_side(&mut self, range: impl RangeBounds<usize>, side: usize, limit: i64) {
        let is_within_limit = |node: &Node| node.peaks[side].first <= limit;
        self.visit_unless(is_within_limit, range, |node, _| {
            let only_the_peak = node.peaks[side].second < limit;
            if only_the_peak {
                node.cut(side, limit);
            }
            only_the_peak
        });
    }

    /// Offers the nodes that cover `range`, with their lengths, to `settle`, and then the children
    /// of those that it declines.
    #[track_caller]
    fn visit(
        &mut self,
        range: impl RangeBounds<usize>,
        settle: impl FnMut(&mut Node, usize) -> bool,
    ) {
        self.visit_unless(|_| false, range, settle);
    }

    /// As `visit`, but passes by each node that `is_done`, even if `range` holds only a part of it.
    #[track_caller]
    fn visit_unless(
        &mut self,
        is_done: impl Fn(&Node) -> bool,
        range: impl RangeBounds<usize>,
        mut settle: impl FnMut(&mut Node, usize) -> bool,
    ) {
        let range = resolve(range, self.len);
        if !range.is_empty() {
            self.descend(1, 0..self.len, &range, &is_done, &mut settle);
        }
    }

    fn descend(
        &mut self,
        node: usize,
        span: Range<usize>,
        range: &Range<usize>,
        is_done: &impl Fn(&Node) -> bool,
        settle: &mut impl FnMut(&mut Node, usize) -> bool,
    ) {
        let covered = range.start <= span.start && span.end <= range.end;
        if is_done(&self.nodes[node]) || covered && settle(&mut self.nodes[node], span.len()) {
            return;
        }
        let middle = (span.start + span.end) / 2;
        let parent = self.nodes[node];
        for (child, span) in [(2 * node, span.start..middle), (2 * node + 1, middle..span.end)] {
            if parent.pending != 0 {
                self.nodes[child].shift(parent.pending, span.len());
            }
            self.nodes[child].cut(0, parent.peaks[0].first);
            self.nodes[child].cut(1, parent.peaks[1].first);
            if range.start < span.end && span.start < range.end {
                self.descend(child, span, range, is_done, settle);
            }
        }
        let (left, right) = (&self.nodes[2 * node], &self.nodes[2 * node + 1]);
        let peaks = [0, 1].map(|side| left.peaks[side].merge(right.peaks[side]));
        self.nodes[node] = Node { peaks, sum: left.sum.wrapping_add(right.sum), pending: 0 };
    }
}

impl FromIterator<i64> for SegmentTreeBeats {
    fn from_iter<I: IntoIterator<Item = i64>>(values: I) -> Self {
        Self::from_vec(values.into_iter().collect())
    }
}
