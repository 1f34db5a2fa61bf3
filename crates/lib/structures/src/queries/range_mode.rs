//! The most frequent value in ranges of a fixed array.
//!
//! Verified by `library-checker/static_range_mode_query`.
//!
//! ```
//! assert_eq!(algo_structures::RangeMode::from_vec(b"banana".to_vec()).mode(2..5), Some((&b'n', 2)));
//! ```

use super::wavelet_level::WaveletLevel;
use crate::std_traits::from_values;
use algo_algebra::{accelerated, large_vec};
use algo_range::resolve;
use std::ops::RangeBounds;

/// A fixed array that finds a most frequent value of any range, in O(√n).
///
/// The few values that occur over 8√n times are counted one by one. For the others, a table says how
/// far one must go from the start of each block until some value has occurred k times.
#[doc(alias = "most frequent value")]
#[doc(alias = "square root decomposition")]
#[doc(alias = "최빈값")]
#[doc(alias = "제곱근 분할법")]
#[derive(Clone, Debug)]
pub struct RangeMode<T> {
    values: Vec<T>,
    /// The indices, sorted by value and then by index.
    sorted: Vec<u32>,
    /// For each index, where it stands in `sorted` and where its value ends there.
    places: Vec<(u32, u32)>,
    /// For each frequent value, one of its indices, and which indices hold it.
    frequent: Vec<(u32, WaveletLevel)>,
    block: usize,
    /// How often the other values occur at most, which is the length of a row of the table.
    width: usize,
    /// A row for each block, from the last back. Entry k is the least index at which one of the other
    /// values occurs for the (k + 1)-th time since the start of the block.
    table: Vec<u32>,
}

impl<T: Ord> RangeMode<T> {
    /// Takes in `values`, in O(n√n).
    #[doc(alias = "new")]
    pub fn from_vec(values: Vec<T>) -> Self {
        let n = values.len();
        let mut pairs: Vec<(&T, u32)> = values.iter().zip(0..).collect();
        pairs.sort_by_key(|pair| pair.0);
        let sorted: Vec<u32> = pairs.iter().map(|pair| pair.1).collect();
        let (mut places, mut frequent, mut width) = (vec![(0, 0); n], Vec::new(), 0);
        let mut start = 0;
        while let Some(&(value, first)) = pairs.get(start) {
            let count = pairs[start..].iter().take_while(|pair| pair.0 == value).count();
            let end = (start + count) as u32;
            (start as u32..end).for_each(|at| places[sorted[at as usize] as usize] = (at, end));
            if count / 8 > n / count * 8 {
                let indices = WaveletLevel::partition(&mut places.clone(), |place| place.1 == end);
                frequent.push((first, indices));
                // An empty list of later indices keeps the value out of the table.
                sorted[start..][..count].iter().for_each(|&index| places[index as usize] = (0, 0));
            } else {
                width = width.max(count);
            }
            start += count;
        }
        let block = width / 8 + 4;
        let (mut table, mut row) = (large_vec((n / block + 1) * width), vec![u32::MAX; width]);
        accelerated(
            #[inline(always)]
            || {
                for places in places.chunks(block).rev() {
                    for &(place, end) in places {
                        let later = &sorted[place as usize..end as usize];
                        row.iter_mut().zip(later).for_each(|(least, &at)| *least = at.min(*least));
                    }
                    table.extend_from_slice(&row);
                }
            },
        );
        Self { values, sorted, places, frequent, block, width, table }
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
        let first_block = (range.start + self.block - 1) / self.block;
        let (mut count, mut mode) = (0, 0);
        if let Some(later) = self.len().checked_sub(first_block * self.block + 1) {
            let row = &self.table[later / self.block * self.width..][..self.width];
            count = row.partition_point(|&index| (index as usize) < range.end);
            mode = row[..count].last().copied().unwrap_or(0);
        }
        // A value before that block wins if its occurrence `count` further on is in the range too.
        for &(place, end) in &self.places[range.start..range.end.min(first_block * self.block)] {
            let later = &self.sorted[place as usize..end as usize];
            while let Some(&index) = later.get(count).filter(|&&at| (at as usize) < range.end) {
                (count, mode) = (count + 1, index);
            }
        }
        for (index, indices) in &self.frequent {
            (count, mode) = (count, mode).max((indices.split(range.clone())[1].len(), *index));
        }
        (count > 0).then(|| (&self.values[mode as usize], count))
    }
}

from_values!([T: Ord] RangeMode<T>, T);
