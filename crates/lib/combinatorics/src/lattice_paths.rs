//! Lattice paths between two staircases.

use algo_convolution::convolution;
use algo_modint::{Factorials, Modular, Modulus};
use std::ops::Range;

/// Up to this many steps are taken one by one.
const SHORT: usize = 48;

/// Returns the number of non-decreasing sequences whose i-th item lies in `ranges[i]`, in
/// O(s log² s), where s is their length plus the highest bound.
///
/// ```
/// use algo_modint::Mod998244353 as Mint;
///
/// let catalan: Mint = algo_combinatorics::count_monotone_sequences(&[0..1, 0..2, 0..3, 0..4]);
/// assert_eq!(catalan, Mint::new(14));
/// ```
#[doc(alias = "lattice paths between boundaries")]
#[doc(alias = "increasing sequences")]
#[doc(alias = "격자 경로")]
pub fn count_monotone_sequences<M: Modulus>(ranges: &[Range<usize>]) -> Modular<M> {
    let mut ranges = ranges.to_vec();
    for i in 1..ranges.len() {
        let j = ranges.len() - i;
        ranges[i].start = ranges[i].start.max(ranges[i - 1].start);
        ranges[j - 1].end = ranges[j - 1].end.min(ranges[j].end);
    }
    if ranges.iter().any(|range| range.is_empty()) {
        return Modular::new(0);
    }
    // A sequence is a path that steps up, or right at the height of its next item.
    let top = ranges.last().map_or(0, |last| last.end - 1);
    let heights = |item: fn(&Range<usize>) -> usize| {
        let mut heights = vec![0];
        for goal in ranges.iter().map(item).chain([top]) {
            heights.extend((heights[heights.len() - 1] + 1..=goal).chain([goal]));
        }
        heights
    };
    let steps = ranges.len() + top;
    let corridor = Corridor {
        low: heights(|it| it.start),
        high: heights(|it| it.end - 1),
        table: Factorials::up_to(steps),
    };
    corridor.walk(0..steps, 0, vec![Modular::new(1)]).1.iter().sum()
}

/// The least and the greatest height after each number of steps.
struct Corridor<M: Modulus> {
    low: Vec<usize>,
    high: Vec<usize>,
    table: Factorials<Modular<M>>,
}

impl<M: Modulus> Corridor<M> {
    /// Takes the counts of paths at the heights from `first` on through some steps, and returns the
    /// new first height and counts.
    fn walk(
        &self,
        steps: Range<usize>,
        mut first: usize,
        mut counts: Vec<Modular<M>>,
    ) -> (usize, Vec<Modular<M>>) {
        if steps.len() <= SHORT || counts.is_empty() {
            for step in steps.start + 1..=steps.end {
                if counts.is_empty() {
                    break;
                }
                counts.push(Modular::new(0));
                (1..counts.len()).rev().for_each(|i| counts[i] = counts[i] + counts[i - 1]);
                counts.truncate(self.high[step] + 1 - first);
                if first < self.low[step] {
                    counts.remove(0);
                    first += 1;
                }
            }
            return (first, counts);
        }
        let in_halves = |first: usize, counts: Vec<Modular<M>>| {
            let middle = steps.start + steps.len() / 2;
            let (first, counts) = self.walk(steps.start..middle, first, counts);
            self.walk(middle..steps.end, first, counts)
        };
        // From the heights between these two, no path can reach a wall.
        let start = self.low[steps.end].saturating_sub(first);
        let end = (self.high[steps.end] + 1).saturating_sub(steps.len() + first).min(counts.len());
        if start >= end {
            return in_halves(first, counts);
        }
        let binomials = (0..=steps.len()).map(|ups| self.table.binomial(steps.len(), ups));
        let mut sums = convolution(&counts[start..end], binomials);
        let base = first + start;
        for (from, part) in [
            in_halves(first, counts[..start].to_vec()),
            in_halves(first + end, counts[end..].to_vec()),
        ] {
            for (height, count) in (from..).zip(part) {
                sums.resize(sums.len().max(height + 1 - base), Modular::new(0));
                sums[height - base] += count;
            }
        }
        (base, sums)
    }
}
