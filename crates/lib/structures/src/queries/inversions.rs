//! How many pairs are out of order in each of some ranges.
//!
//! Verified by `library-checker/static_range_inversions_query`.

use algo_sequence::mo_order;
use std::ops::Range;

/// Returns for each of `ranges` the number of i < j in it with `values[i] > values[j]`, in
/// O(n √q + n √n + q log q).
///
/// ```
/// assert_eq!(algo_structures::range_inversions(&[3, 1, 2, 1], &[0..4, 1..3]), [4, 0]);
/// ```
///
/// # Panics
/// If a range is not within the array.
#[doc(alias = "sweep line Mo")]
#[doc(alias = "twice offline Mo")]
#[doc(alias = "구간 inversion")]
#[track_caller]
pub fn range_inversions<T: Ord>(values: &[T], ranges: &[Range<usize>]) -> Vec<u64> {
    // Equal values are ranked by index, so they are in order.
    let n = values.len();
    let (mut sorted, mut ranks) = (Vec::from_iter(0..n), vec![0; n]);
    sorted.sort_by_key(|&index| &values[index]);
    (0..).zip(sorted).for_each(|(rank, index)| ranks[index] = rank);

    // Let rising(l, r) count the i < l and j < r with rank i below rank j. As Mo's window moves,
    // that changes by sums over the indices passed, against a prefix that is fixed for each move.
    let order = mo_order(n, ranges);
    let (mut moves, mut now) = (Vec::new(), 0..0);
    for &query in &order {
        let next = ranges[query].clone();
        moves.push((now.start, [now.end, next.end], query, false));
        moves.push((next.end, [now.start, next.start], query, true));
        now = next;
    }
    moves.sort_unstable_by_key(|&(prefix, ..)| prefix);
    let mut moves = moves.into_iter().peekable();
    let mut seen = RankCounts::new(n);
    let (mut changes, mut within_prefix) = (vec![0; ranges.len()], vec![0]);
    for prefix in 0..=n {
        while let Some((_, [from, to], query, of_start)) = moves.next_if(|it| it.0 == prefix) {
            let (first, end) = (from.min(to), from.max(to));
            let mut pairs: i64 = ranks[first..end].iter().map(|&rank| seen.below(rank)).sum();
            if of_start {
                // The greater ones are the prefix less the lower ones, and less the index itself.
                pairs =
                    ((end - first) * prefix - (end.min(prefix) - first.min(prefix))) as i64 - pairs;
            }
            changes[query] += if from < to { pairs } else { -pairs };
        }
        if let Some(&rank) = ranks.get(prefix) {
            within_prefix.push(within_prefix[prefix] + prefix as i64 - seen.below(rank));
            seen.insert(rank);
        }
    }
    let (mut answers, mut rising) = (vec![0; ranges.len()], 0);
    for query in order {
        let Range { start, end } = ranges[query];
        rising += changes[query];
        // Each pair before the range rises once, and each that crosses into it rises or falls.
        let pairs = start * start.saturating_sub(1) / 2 + start * (end - start);
        let crossing = pairs as i64 - rising;
        answers[query] = (within_prefix[end] - within_prefix[start] - crossing) as u64;
    }
    answers
}

/// A set of ranks that takes O(√n) to add to, and counts those below a rank in O(1).
struct RankCounts {
    /// A block has 2 to this power ranks.
    shift: u32,
    before_block: Vec<u32>,
    within_block: Vec<u16>,
}

impl RankCounts {
    fn new(n: usize) -> Self {
        let shift = (n.max(1).ilog2() / 2 + 1).min(15);
        let blocks = (n >> shift) + 1;
        Self { shift, before_block: vec![0; blocks], within_block: vec![0; blocks << shift] }
    }

    fn insert(&mut self, rank: u32) {
        let (rank, block) = (rank as usize, rank as usize >> self.shift);
        self.before_block[block + 1..].iter_mut().for_each(|count| *count += 1);
        let later = &mut self.within_block[rank + 1..(block + 1) << self.shift];
        later.iter_mut().for_each(|count| *count += 1);
    }

    #[inline]
    fn below(&self, rank: u32) -> i64 {
        let rank = rank as usize;
        i64::from(self.before_block[rank >> self.shift]) + i64::from(self.within_block[rank])
    }
}
