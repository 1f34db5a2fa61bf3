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

/// Parts a permutation into its lower and upper values: the indices of each, and its permutation.
fn halves(permutation: &[u32]) -> [(Vec<u32>, Vec<u32>); 2] {
    let half = permutation.len() / 2;
    let mut parts = [(); 2].map(|()| (Vec::with_capacity(half + 1), Vec::with_capacity(half + 1)));
    for (&value, index) in permutation.iter().zip(0..) {
        let side = usize::from(value as usize >= half);
        parts[side].0.push(index);
        parts[side].1.push(value - (side * half) as u32);
    }
    parts
}

/// Returns, for the strand that ends at each index, its start plus one, or 0 if it came in from
/// the left.
fn comb(permutation: &[u32]) -> Vec<u32> {
    let n = permutation.len();
    if n <= 1 {
        return vec![0; n];
    }
    // At the indices of the other half, strands go straight down.
    let [upper, lower] = halves(permutation).map(|(indices, part)| {
        let mut origins: Vec<u32> = (1..=n as u32).collect();
        for (&index, origin) in indices.iter().zip(comb(&part)) {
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
    }
    // Each strand's end and start as its own half has them, and whether that is the upper half.
    let (mut end_of, mut start_of) = (vec![(0, false); n], vec![(0, false); n]);
    for (((starts, a), (ends, b)), upper) in
        halves(by_start).into_iter().zip(halves(by_end)).zip([false, true])
    {
        for (start, rank) in starts.into_iter().zip(sticky_product(&a, &b)) {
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
