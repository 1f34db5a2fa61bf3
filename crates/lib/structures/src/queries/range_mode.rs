//! The most frequent value in ranges of a fixed array.
//!
//! Verified by `library-checker/static_range_mode_query`.
//!
//! ```
//! assert_eq!(algo_structures::RangeMode::from_vec(b"banana".to_vec()).mode(2..5), Some((&b'n', 2)));
//! ```

use crate::std_traits::from_values;
use algo_range::resolve;
use std::ops::RangeBounds;

/// A table of the modes between √n boundaries, from which any range's takes O(√n).
#[doc(alias = "most frequent value")]
#[doc(alias = "square root decomposition")]
#[doc(alias = "최빈값")]
#[doc(alias = "제곱근 분할법")]
#[derive(Clone, Debug)]
pub struct RangeMode<T> {
    values: Vec<T>,
    block: usize,
    /// The indices sorted by value, then by index, each with a number for its value.
    sorted: Vec<(u32, u32)>,
    /// Where each index stands in `sorted`.
    places: Vec<u32>,
    /// `modes[i][k]` is the count and an index of a mode of the k + 1 blocks from block i.
    modes: Vec<Vec<(u32, u32)>>,
}

impl<T: Ord> RangeMode<T> {
    /// Takes in `values`, in O(n√n).
    #[doc(alias = "new")]
    pub fn from_vec(values: Vec<T>) -> Self {
        let (n, block) = (values.len(), (values.len() as f64).sqrt() as usize / 2 + 1);
        let mut order: Vec<usize> = (0..n).collect();
        order.sort_by_key(|&index| &values[index]);
        let (mut sorted, mut places, mut kinds, mut kind) = (Vec::new(), vec![0; n], vec![0; n], 0);
        for (place, &index) in order.iter().enumerate() {
            kind += u32::from(place > 0 && values[order[place - 1]] != values[index]);
            (places[index], kinds[index]) = (place as u32, kind);
            sorted.push((kind, index as u32));
        }
        let from = |start: usize| {
            let (mut counts, mut best, mut row) = (vec![0; kind as usize + 1], (0, 0), Vec::new());
            for (part, first) in kinds[start..].chunks_exact(block).zip((start..).step_by(block)) {
                for (&kind, index) in part.iter().zip(first as u32..) {
                    counts[kind as usize] += 1;
                    if counts[kind as usize] > best.0 {
                        best = (best.0 + 1, index);
                    }
                }
                row.push(best);
            }
            row
        };
        Self { modes: (0..n).step_by(block).map(from).collect(), values, block, sorted, places }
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
        let (mut count, mut mode) =
            if first < end { self.modes[first][end - first - 1] } else { (0, 0) };
        // A value at either edge wins if its occurrence `count` further inwards is in the range too.
        let head = range.start..range.end.min(first * self.block);
        for (edge, inwards) in [(head.clone(), 1), (head.end.max(end * self.block)..range.end, -1)]
        {
            for index in edge {
                let place = self.places[index] as usize;
                let in_range = |&(kind, other): &(u32, u32)| {
                    kind == self.sorted[place].0 && range.contains(&(other as usize))
                };
                while self
                    .sorted
                    .get(place.wrapping_add_signed(inwards * count as isize))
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
