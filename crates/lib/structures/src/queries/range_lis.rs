//! The longest increasing subsequence of any range of a fixed array.
//!
//! Verified by `library-checker/static_range_lis_query`.
//!
//! Each index sends a strand down through the grid of indices and sorted values. Two strands cross
//! at most once, and never at a cell where a value stands. The answer for a range counts the
//! strands that end in it but did not start in it.
//!
//! ```
//! let lis = algo_structures::RangeLis::new(&[3, 1, 2, 2, 5]);
//! assert_eq!((lis.length(..), lis.length(2..4)), (3, 1));
//! ```

use crate::WaveletMatrix;
use algo_range::resolve;
use std::ops::RangeBounds;

/// Up to this many strands, a product is quicker in quadratic time.
const SHORT: usize = 64;

/// The length of a longest strictly increasing subsequence of any range, in O(log n).
#[doc(alias = "seaweed")]
#[doc(alias = "unit-Monge multiplication")]
#[doc(alias = "semi-local LCS")]
#[doc(alias = "구간 LIS")]
#[derive(Clone, Debug)]
pub struct RangeLis {
    origins: WaveletMatrix<u32>,
}

impl RangeLis {
    /// Takes in `values`, in O(n log² n).
    pub fn new<T: Ord>(values: &[T]) -> Self {
        let mut order: Vec<u32> = (0..values.len() as u32).rev().collect();
        order.sort_by_key(|&index| &values[index as usize]);
        Self { origins: WaveletMatrix::from_vec(comb(&inverse(&order))) }
    }

    /// Returns the length for `range`.
    ///
    /// # Panics
    /// If `range` is not within the array.
    #[track_caller]
    pub fn length(&self, range: impl RangeBounds<usize>) -> usize {
        let range = resolve(range, self.origins.len());
        self.origins.count_within(range.clone(), ..=range.start as u32)
    }
}

fn inverse(permutation: &[u32]) -> Vec<u32> {
    let mut inverse = vec![0; permutation.len()];
    permutation.iter().zip(0..).for_each(|(&image, index)| inverse[image as usize] = index);
    inverse
}

/// Parts a permutation into its lower and upper values, and returns the indices of each part and
/// then the permutation of each, all in one list.
fn halves(permutation: &[u32]) -> Vec<u32> {
    let (n, half) = (permutation.len(), permutation.len() as u32 / 2);
    let (mut parts, mut lows) = (vec![0; 2 * n], 0);
    for (&value, index) in permutation.iter().zip(0..) {
        let place = if value < half { lows } else { half + index - lows } as usize;
        (parts[place], parts[n + place]) = (index, value.min(value.wrapping_sub(half)));
        lows += u32::from(value < half);
    }
    parts
}

/// The indices and the permutation of the lower or the `upper` part of some `halves`.
fn part_of(halves: &[u32], upper: bool) -> (&[u32], &[u32]) {
    let n = halves.len() / 2;
    let part = if upper { n / 2..n } else { 0..n / 2 };
    (&halves[part.clone()], &halves[n..][part])
}

/// Returns, for the strand that ends at each index, its start plus one, or 0 if it came in from
/// the left.
fn comb(permutation: &[u32]) -> Vec<u32> {
    let n = permutation.len();
    if n <= 1 {
        return vec![0; n];
    }
    // At the indices of the other half, strands go straight down.
    let parts = halves(permutation);
    let [upper, lower] = [false, true].map(|side| part_of(&parts, side)).map(|(indices, part)| {
        let mut origins: Vec<u32> = (1..=n as u32).collect();
        for (&index, origin) in indices.iter().zip(comb(part)) {
            origins[index as usize] =
                origin.checked_sub(1).map_or(0, |at| indices[at as usize] + 1);
        }
        origins
    });
    // Name each strand by where it passes between the halves, and list them by start and by end.
    let mut by_start: Vec<u32> = (0..n as u32).collect();
    by_start.sort_by_key(|&middle| upper[middle as usize]);
    let ends: Vec<usize> = (0..n).filter(|&end| lower[end] != 0).collect();
    let (mut by_end, mut leaves_right) = (Vec::with_capacity(n), vec![true; n]);
    for middle in ends.iter().map(|&end| lower[end] - 1) {
        by_end.push(middle);
        leaves_right[middle as usize] = false;
    }
    by_end.extend((0..n as u32).filter(|&middle| leaves_right[middle as usize]));
    let mut origins = vec![0; n];
    for (&middle, rank) in by_start.iter().zip(sticky_product(&by_start, &by_end)) {
        if let Some(&end) = ends.get(rank as usize) {
            origins[end] = upper[middle as usize];
        }
    }
    origins
}

/// Returns the end of the strand from each start, where two that have crossed cannot cross again.
/// The arguments give the middle place of the strand at each start, and at each end.
fn sticky_product(by_start: &[u32], by_end: &[u32]) -> Vec<u32> {
    let n = by_start.len();
    if by_start.windows(2).all(|pair| pair[0] < pair[1]) {
        return inverse(by_end);
    } else if n <= SHORT {
        return crossing_by_crossing(by_start, by_end);
    }
    // Each strand's end and start as its own half has them, and whether that is the upper half.
    let (mut end_of, mut start_of) = (vec![(0, false); n], vec![(0, false); n]);
    let (start_parts, end_parts) = (halves(by_start), halves(by_end));
    for upper in [false, true] {
        let ((starts, a), (ends, b)) = (part_of(&start_parts, upper), part_of(&end_parts, upper));
        for (&start, rank) in starts.iter().zip(sticky_product(a, b)) {
            let end = ends[rank as usize];
            (end_of[start as usize], start_of[end as usize]) = ((end, upper), (start, upper));
        }
    }
    // Tiskin's steady ant: a strand on the wrong side of a falling border moves onto it.
    let mut border = n as u32;
    let place = |((end, upper), start): ((u32, bool), u32)| {
        if upper != (end < border) {
            return end;
        }
        loop {
            border -= 1;
            let (other, upper) = start_of[border as usize];
            if upper == (other <= start) {
                return border;
            }
        }
    };
    end_of.into_iter().zip(0..).map(place).collect()
}

/// As `sticky_product`. An insertion sort of the ends lists the crossings of the lower half, and
/// each leaves the later start on the left, whether or not it was there.
fn crossing_by_crossing(by_start: &[u32], by_end: &[u32]) -> Vec<u32> {
    let (mut starts, mut ends) = (inverse(by_start), inverse(by_end));
    for next in 1..ends.len() {
        let (mut at, end, mut start) = (next, ends[next], starts[next]);
        while at > 0 && ends[at - 1] > end {
            (ends[at], starts[at]) = (ends[at - 1], start.min(starts[at - 1]));
            (start, at) = (start.max(starts[at - 1]), at - 1);
        }
        (ends[at], starts[at]) = (end, start);
    }
    inverse(&starts)
}
