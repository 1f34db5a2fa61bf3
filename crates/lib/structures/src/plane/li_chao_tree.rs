//! The lowest of many lines at a point: the convex hull trick, for lines in any order.
//!
//! Verified by `library-checker/line_add_get_min`.
//!
//! ```
//! let mut lowest = algo_structures::LiChaoTree::new([-5, 0, 5]);
//! lowest.add_segment(0.., (-1, 0));
//! assert_eq!(lowest.min_at(-5), None);
//! lowest.add_line((2, 1));
//! assert_eq!([-5, 0, 5].map(|x| lowest.min_at(x)), [Some(-9), Some(0), Some(-5)]);
//! ```

use algo_algebra::{Affine, Ring, make_room, prefetch};
use algo_sequence::Compression;
use std::ops::{Range, RangeBounds};

/// How many points make a block, in which each keeps its own least value.
const BLOCK: usize = 8;

/// The lower envelope of lines `(a, b)`, that is `a * x + b`, at points that are known beforehand.
///
/// A line's value must fit `T` at each point that it covers. For maxima, negate lines and answers.
#[doc(alias = "CHT")]
#[doc(alias = "line container")]
#[doc(alias = "리차오 트리")]
#[derive(Clone, Debug)]
pub struct LiChaoTree<T> {
    points: Compression<T>,
    /// Node i has the children 2i and 2i + 1, and may hold a line that covers all its points. The
    /// blocks, a power of two, are numbered on from the last node.
    lines: Vec<Option<(T, T)>>,
    /// For each node, the first point of its second child. Spare blocks start at the last point.
    middles: Vec<T>,
    /// The least value at each point of the lines that no node holds.
    singles: Vec<Option<T>>,
}

impl<T: Ring + Ord> LiChaoTree<T> {
    /// Starts with no line, for the `points` that will be asked about, in O(n log n).
    pub fn new(points: impl IntoIterator<Item = T>) -> Self {
        let points = Compression::new(points);
        make_room::<(T, T)>(points.len());
        let blocks = (points.len() / BLOCK + 1).next_power_of_two();
        let (lines, singles) = (vec![None; blocks], vec![None; points.len()]);
        let mut tree = Self { points, lines, middles: vec![T::zero()], singles };
        for node in 1..blocks {
            let width = blocks >> node.ilog2();
            tree.middles.push(tree.fence(node * width - blocks + width / 2));
        }
        tree
    }

    /// Adds a line, in O(log n).
    pub fn add_line(&mut self, line: (T, T)) {
        if !self.points.is_empty() {
            self.sink(1, self.lines.len(), line);
        }
    }

    /// Adds the part of a line with x in `xs`, in O(log² n).
    pub fn add_segment(&mut self, xs: impl RangeBounds<T>, line: (T, T)) {
        // A node is judged at both its fences, so the segment must reach the later one too.
        let ranks = self.points.ranks_within(xs);
        let (mut start, end) =
            ((ranks.start + BLOCK - 1) / BLOCK, ranks.end.saturating_sub(1) / BLOCK);
        if start >= end {
            return self.lower_singles(ranks, line);
        }
        self.lower_singles(ranks.start..start * BLOCK, line);
        self.lower_singles(end * BLOCK..ranks.end, line);
        while start < end {
            // The tallest node that starts here and fits.
            let height = start.trailing_zeros().min((end - start).ilog2());
            self.sink((self.lines.len() + start) >> height, 1 << height, line);
            start += 1 << height;
        }
    }

    /// Returns the least value at `x`, or `None` if nothing covers it, in O(log n).
    ///
    /// # Panics
    /// If `x` is not one of the points.
    #[track_caller]
    pub fn min_at(&self, x: T) -> Option<T> {
        // This finds the last block that starts before x, with fewer waits than a plain search.
        let mut node = 1;
        while let Some(&middle) = self.middles.get(node) {
            prefetch(&self.middles, 8 * node);
            prefetch(&self.lines, node);
            node = 2 * node + usize::from(middle < x);
        }
        let (sorted, first) = (self.points.sorted(), (node - self.lines.len()) * BLOCK);
        (0..=2).for_each(|half| prefetch(&self.singles, first + half * BLOCK / 2));
        let index =
            first + sorted.iter().skip(first).take(BLOCK).filter(|&&point| point < x).count();
        assert!(sorted.get(index) == Some(&x), "the point was not listed");
        let block = self.lines.len() + index / BLOCK;
        let lines = (1..=block.ilog2()).filter_map(|height| self.lines[block >> height].as_ref());
        lines.map(|line| Affine::evaluate(line, x)).chain(self.singles[index]).min()
    }

    /// The first point of a block, or the last point of all if there is no such block.
    #[inline]
    fn fence(&self, block: usize) -> T {
        self.points[(block * BLOCK).min(self.points.len() - 1)]
    }

    /// Gives `line` to a node of `width` blocks. That keeps the line that is lower in its middle;
    /// the other can win on one side only.
    #[inline]
    fn sink(&mut self, mut node: usize, mut width: usize, mut line: (T, T)) {
        let mut first = node * width - self.lines.len();
        let mut ends = [self.fence(first), self.fence(first + width)];
        while width > 1 {
            prefetch(&self.middles, 8 * node);
            [0, 2].into_iter().for_each(|grandchild| prefetch(&self.lines, 4 * node + grandchild));
            let (kept, middle) = (self.lines[node].get_or_insert(line), self.middles[node]);
            let wins_at = |x: T| Affine::evaluate(&line, x) < Affine::evaluate(kept, x);
            let (wins_first, wins_middle, wins_last) =
                (wins_at(ends[0]), wins_at(middle), wins_at(ends[1]));
            // Choices by index, since branches could not be predicted.
            let pair = [*kept, line];
            (*kept, line) = (pair[usize::from(wins_middle)], pair[usize::from(!wins_middle)]);
            if wins_first == wins_last {
                return;
            }
            let side = usize::from(wins_first == wins_middle);
            (ends, width) = ([[ends[0], middle], [middle, ends[1]]][side], width / 2);
            (node, first) = (2 * node + side, first + side * width);
        }
        self.lower_singles(first * BLOCK..self.points.len().min((first + 1) * BLOCK), line);
    }

    #[inline]
    fn lower_singles(&mut self, ranks: Range<usize>, line: (T, T)) {
        for rank in ranks {
            let value = Affine::evaluate(&line, self.points.sorted()[rank]);
            self.singles[rank] = Some(self.singles[rank].map_or(value, |least| least.min(value)));
        }
    }
}
