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

use algo_algebra::{Affine, Ring};
use algo_sequence::Compression;
use std::ops::{Range, RangeBounds};

/// The lower envelope of lines `(a, b)`, that is `a * x + b`, at points that are known beforehand.
///
/// A line's value must fit `T` at each point that it covers. For maxima, negate lines and answers.
#[doc(alias = "CHT")]
#[doc(alias = "line container")]
#[doc(alias = "리차오 트리")]
#[derive(Clone, Debug)]
pub struct LiChaoTree<T> {
    points: Compression<T>,
    /// A binary search tree on the points: the middle of a span holds a line that covers the span.
    lines: Vec<Option<(T, T)>>,
    /// The least value at each point of the segments that cover it but not its span.
    singles: Vec<Option<T>>,
}

impl<T: Ring + Ord> LiChaoTree<T> {
    /// Starts with no line, for the `points` that will be asked about, in O(n log n).
    pub fn new(points: impl IntoIterator<Item = T>) -> Self {
        let points = Compression::new(points);
        let len = points.sorted().len();
        Self { points, lines: vec![None; len], singles: vec![None; len] }
    }

    /// Adds a line, in O(log n).
    pub fn add_line(&mut self, line: (T, T)) {
        self.sink(0..self.lines.len(), line);
    }

    /// Adds the part of a line with x in `xs`, in O(log² n).
    pub fn add_segment(&mut self, xs: impl RangeBounds<T>, line: (T, T)) {
        self.cover(0..self.lines.len(), &self.points.ranks_within(xs), line);
    }

    /// Returns the least value at `x`, or `None` if nothing covers it, in O(log n).
    ///
    /// # Panics
    /// If `x` is not one of the points.
    #[track_caller]
    pub fn min_at(&self, x: T) -> Option<T> {
        let index = self.points.sorted().binary_search(&x).expect("the point was not listed");
        let (mut span, mut least) = (0..self.lines.len(), self.singles[index]);
        loop {
            let middle = (span.start + span.end) / 2;
            if let Some(line) = &self.lines[middle] {
                least = lower(least, Affine::evaluate(line, x));
            }
            if middle == index {
                return least;
            }
            span = if index < middle { span.start..middle } else { middle + 1..span.end };
        }
    }

    fn cover(&mut self, span: Range<usize>, range: &Range<usize>, line: (T, T)) {
        if range.start <= span.start && span.end <= range.end {
            self.sink(span, line);
        } else if span.start.max(range.start) < span.end.min(range.end) {
            let middle = (span.start + span.end) / 2;
            if range.contains(&middle) {
                let value = Affine::evaluate(&line, self.points.sorted()[middle]);
                self.singles[middle] = lower(self.singles[middle], value);
            }
            self.cover(span.start..middle, range, line);
            self.cover(middle + 1..span.end, range, line);
        }
    }

    /// Keeps the line that is lower in the middle; the other can win on one side only.
    fn sink(&mut self, mut span: Range<usize>, mut line: (T, T)) {
        let points = self.points.sorted();
        while !span.is_empty() {
            let middle = (span.start + span.end) / 2;
            let kept = self.lines[middle].get_or_insert(line);
            let beats = |a: &(T, T), b: &(T, T), i: usize| {
                Affine::evaluate(a, points[i]) < Affine::evaluate(b, points[i])
            };
            if beats(&line, kept, middle) {
                std::mem::swap(&mut line, kept);
            }
            span = if beats(&line, kept, span.start) {
                span.start..middle
            } else if beats(&line, kept, span.end - 1) {
                middle + 1..span.end
            } else {
                return;
            };
        }
    }
}

fn lower<T: Ring + Ord>(least: Option<T>, value: T) -> Option<T> {
    Some(least.map_or(value, |least| least.min(value)))
}
