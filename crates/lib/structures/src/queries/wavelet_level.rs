//! One level of a wavelet matrix: a stable partition by one bit, and where it sends each range.

use std::ops::Range;

#[derive(Clone, Debug)]
pub(crate) struct WaveletLevel {
    /// The bits of 64 items, and how many ones come before them.
    words: Vec<(u64, usize)>,
    zeros: usize,
}

impl WaveletLevel {
    /// Moves the items without the bit before those with it, and remembers the move.
    pub(crate) fn partition<T: Copy>(items: &mut [T], has_bit: impl Fn(T) -> bool) -> Self {
        let mut words = vec![(0u64, 0); items.len() / 64 + 1];
        for (i, &item) in items.iter().enumerate() {
            words[i / 64].0 |= u64::from(has_bit(item)) << (i % 64);
        }
        for i in 1..words.len() {
            words[i].1 = words[i - 1].1 + words[i - 1].0.count_ones() as usize;
        }
        let (bits, before) = words[words.len() - 1];
        let zeros = items.len() - before - bits.count_ones() as usize;
        // The bit picks a counter, as a branch on it could not be predicted.
        let mut next = [0, zeros];
        let unmoved = items.to_vec();
        for item in unmoved {
            let place = &mut next[usize::from(has_bit(item))];
            items[*place] = item;
            *place += 1;
        }
        Self { words, zeros }
    }

    /// Returns where the items of `range` went: those without the bit, and those with it.
    #[inline]
    pub(crate) fn split(&self, range: Range<usize>) -> [Range<usize>; 2] {
        let [start, end] = [range.start, range.end].map(|i| {
            let (bits, before) = self.words[i / 64];
            before + (bits & ((1 << (i % 64)) - 1)).count_ones() as usize
        });
        [range.start - start..range.end - end, self.zeros + start..self.zeros + end]
    }
}
