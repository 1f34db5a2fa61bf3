//! One level of a wavelet matrix in base 4: a stable sort by one digit, and where it sends each
//! range. A query waits for memory once a level, so it takes half as long as in base 2.

use std::ops::Range;

#[derive(Clone, Debug)]
pub(crate) struct DigitLevel {
    /// The position of the digit's low bit.
    pub shift: u32,
    words: Vec<Word>,
    /// Where the items with each digit start after the sort.
    starts: [usize; 4],
}

/// The digits of 64 items, in half a cache line.
#[derive(Clone, Debug)]
#[repr(align(32))]
struct Word {
    low: u64,
    high: u64,
    /// How many items before them have a digit below 1, 2 and 3.
    below: [u32; 3],
}

impl DigitLevel {
    /// Sorts fewer than 2^32 `items` by their digit at `shift`, and remembers the move.
    pub(crate) fn sort(items: &mut Vec<u32>, shift: u32) -> Self {
        let (mut words, mut below) = (Vec::with_capacity(items.len() / 64 + 2), [0; 3]);
        for chunk in items.chunks(64).chain([&[][..]]) {
            let [low, high] = [shift, shift + 1].map(|bit| {
                chunk.iter().rev().fold(0, |bits, item| 2 * bits + u64::from(item >> bit & 1))
            });
            let word = Word { low, high, below };
            below = word.count_below(u64::MAX.checked_shr(64 - chunk.len() as u32).unwrap_or(0));
            words.push(word);
        }
        let starts = [0, below[0], below[1], below[2]].map(|start| start as usize);
        let (mut sorted, mut next) = (vec![0; items.len()], starts);
        for &item in &*items {
            let place = &mut next[(item >> shift) as usize % 4];
            sorted[*place] = item;
            *place += 1;
        }
        *items = sorted;
        Self { shift, words, starts }
    }

    /// Picks a digit by `choose`, which sees how many items of `range` are below 1, 2 and 3. Returns
    /// the digit, how many are below it, and where those with it went.
    #[inline(always)]
    pub(crate) fn follow(
        &self,
        range: Range<usize>,
        choose: impl FnOnce([usize; 3]) -> usize,
    ) -> (usize, usize, Range<usize>) {
        let (from, to) = (self.below_each(range.start), self.below_each(range.end));
        let digit = choose([to[1] - from[1], to[2] - from[2], to[3] - from[3]]) % 4;
        let moved = |below: &[usize; 5]| self.starts[digit] + below[digit + 1] - below[digit];
        (digit, to[digit] - from[digit], moved(&from)..moved(&to))
    }

    /// How many of the first `len` items have a digit below each of 0 to 4.
    #[inline(always)]
    fn below_each(&self, len: usize) -> [usize; 5] {
        let [one, two, three] = self.words[len / 64].count_below((1 << (len % 64)) - 1);
        [0, one as usize, two as usize, three as usize, len]
    }
}

impl Word {
    /// `below`, with the items in `mask` counted too.
    #[inline(always)]
    fn count_below(&self, mask: u64) -> [u32; 3] {
        let count = |i: usize, others: u64| self.below[i] + (mask & !others).count_ones();
        [count(0, self.high | self.low), count(1, self.high), count(2, self.high & self.low)]
    }
}
