//! The most frequent value in ranges of a fixed array.
//!
//! Verified by `library-checker/static_range_mode_query`.
//!
//! ```
//! assert_eq!(algo_structures::RangeMode::from_vec(b"banana".to_vec()).mode(2..5), Some((&b'n', 2)));
//! ```

use crate::std_traits::from_values;
use algo_range::resolve;
use std::{ops::RangeBounds, sync::OnceLock};

/// A table of the modes between √n boundaries, from which any range's takes O(√n).
#[doc(alias = "most frequent value")]
#[doc(alias = "square root decomposition")]
#[doc(alias = "최빈값")]
#[doc(alias = "제곱근 분할법")]
#[derive(Clone, Debug)]
pub struct RangeMode<T> {
    values: Vec<T>,
    block: usize,
    /// The indices sorted by value, then by index, each below a number for its value.
    sorted: Vec<u64>,
    /// Where each index stands in `sorted`, and that number.
    places: Vec<(u32, u32)>,
    /// `modes[i][k]` is the count and an index of a mode of the k + 1 blocks from block i.
    /// A row is made when a range first needs it.
    modes: Vec<OnceLock<Vec<(u32, u32)>>>,
}

impl<T: Ord> RangeMode<T> {
    /// Takes in `values`, in O(n log n). The table takes O(n√n) more, as ranges come to need it.
    #[doc(alias = "new")]
    pub fn from_vec(values: Vec<T>) -> Self {
        let (n, block) = (values.len(), (values.len() as f64).sqrt() as usize / 2 + 1);
        let mut order: Vec<usize> = (0..n).collect();
        order.sort_by_key(|&index| &values[index]);
        let (mut sorted, mut places, mut kind) = (Vec::with_capacity(n), vec![(0, 0); n], 0);
        for (place, &index) in order.iter().enumerate() {
            kind += u32::from(place > 0 && values[order[place - 1]] != values[index]);
            places[index] = (place as u32, kind);
            sorted.push(u64::from(kind) << 32 | index as u64);
        }
        Self { modes: vec![OnceLock::new(); n / block], values, block, sorted, places }
    }

    fn modes_from(&self, first: usize) -> Vec<(u32, u32)> {
        let kinds = self.sorted.last().map_or(0, |last| (last >> 32) as usize + 1);
        let (mut counts, mut best, mut index) =
            (vec![0; kinds], (0, 0), (first * self.block) as u32);
        let with_block = |block: &[(u32, u32)]| {
            for &(_, kind) in block {
                counts[kind as usize] += 1;
                if counts[kind as usize] > best.0 {
                    best = (best.0 + 1, index);
                }
                index += 1;
            }
            best
        };
        self.places[first * self.block..].chunks_exact(self.block).map(with_block).collect()
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns a most frequent value in `range` and its count, unless the range is empty.
    ///
    /// # Panics
    /// If `range` is not within the array.
    #[track_caller]
    pub fn mode(&self, range: impl RangeBounds<usize>) -> Option<(&T, usize)> {
        let range = resolve(range, self.values.len());
        let (first, end) = ((range.start + self.block - 1) / self.block, range.end / self.block);
        let (mut count, mut mode) = if first < end {
            self.modes[first].get_or_init(|| self.modes_from(first))[end - first - 1]
        } else {
            (0, 0)
        };
        // A value at either edge wins if its occurrence `count` further inwards is in the range too.
        let head = range.start..range.end.min(first * self.block);
        for (edge, inwards) in [(head.clone(), 1), (head.end.max(end * self.block)..range.end, -1)]
        {
            for (&(place, kind), index) in self.places[edge.clone()].iter().zip(edge) {
                let least = u64::from(kind) << 32 | range.start as u64;
                let in_range = |other: &u64| other.wrapping_sub(least) < range.len() as u64;
                while self
                    .sorted
                    .get((place as usize).wrapping_add_signed(inwards * count as isize))
                    .is_some_and(in_range)
                {
                    (count, mode) = (count + 1, index as u32);
                }
            }
        }
        (count > 0).then(|| (&self.values[mode as usize], count as usize))
    }
}

from_values!([T: Ord] RangeMode<T>, T);
