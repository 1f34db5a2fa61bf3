//! Random values of many kinds, all made from one kind of choice.

use std::collections::HashMap;
use std::ops::{Bound, RangeBounds};

use crate::Uniform;

/// A source of random choices.
///
/// Smaller choices make simpler values: the start of a range, the first item, `false`, the order
/// left as it was. That is what lets `pasteup stress` shrink an input.
pub trait Random {
    /// Returns a uniform number in `0..bound`, in O(1).
    ///
    /// # Panics
    /// If `bound` is 0.
    fn below(&mut self, bound: u64) -> u64;

    /// Returns a uniform integer in `range`, in O(1).
    ///
    /// # Panics
    /// If `range` is empty.
    #[inline]
    fn range<T: Uniform>(&mut self, range: impl RangeBounds<T>) -> T {
        let (first, last) = ranks(&range).expect("the range to draw from is empty");
        T::from_rank(first + up_to(self, last - first))
    }

    /// Returns `true` with probability `numerator / denominator`, in O(1).
    ///
    /// # Panics
    /// Unless that is a probability.
    #[track_caller]
    fn chance(&mut self, numerator: u64, denominator: u64) -> bool {
        assert!(numerator <= denominator, "{numerator}/{denominator} is not a probability");
        self.below(denominator) >= denominator - numerator
    }

    /// Returns a uniform number that is at least 0 and less than 1, in O(1).
    fn fraction(&mut self) -> f64 {
        self.below(1 << 53) as f64 / (1u64 << 53) as f64
    }

    /// Returns one of `items`, in O(1).
    ///
    /// # Panics
    /// If there is none.
    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.range(0..items.len())]
    }

    /// Puts `items` in a uniform order, in O(n).
    fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len().saturating_sub(1) {
            items.swap(place, self.range(place..items.len()));
        }
    }

    /// Returns `0..len` in a uniform order, in O(len).
    fn permutation(&mut self, len: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..len).collect();
        self.shuffle(&mut order);
        order
    }

    /// Returns `len` uniform integers in `range`, in O(len).
    ///
    /// # Panics
    /// If `range` is empty and `len` is not 0.
    fn vec<T: Uniform>(&mut self, len: usize, range: impl RangeBounds<T>) -> Vec<T> {
        let bounds = (range.start_bound().cloned(), range.end_bound().cloned());
        (0..len).map(|_| self.range(bounds)).collect()
    }

    /// Returns `len` different integers in `range`, in a uniform order, in O(len).
    ///
    /// # Panics
    /// If `range` has fewer.
    fn distinct<T: Uniform>(&mut self, len: usize, range: impl RangeBounds<T>) -> Vec<T> {
        // The first steps of a shuffle of the whole range, storing only what has moved.
        let mut moved = HashMap::new();
        let mut values = Vec::with_capacity(len);
        for taken in 0..len as u128 {
            let enough = ranks(&range).filter(|(first, last)| taken <= last - first);
            let (first, last) = enough.expect("the range has too few values");
            let place = first + taken;
            let chosen = place + up_to(self, last - place);
            let displaced = *moved.get(&place).unwrap_or(&place);
            values.push(T::from_rank(moved.insert(chosen, displaced).unwrap_or(chosen)));
        }
        values
    }

    /// Returns `len` characters of `alphabet`, in O(len + its length).
    ///
    /// # Panics
    /// If `alphabet` is empty and `len` is not 0.
    fn string(&mut self, len: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        (0..len).map(|_| *self.pick(&letters)).collect()
    }

    /// Returns `(start, end)` with `start < end <= len`, uniformly, in O(1).
    ///
    /// # Panics
    /// If `len` is 0.
    fn interval(&mut self, len: usize) -> (usize, usize) {
        let (one, other) = (self.range(0..=len), self.range(0..len));
        if other < one { (other, one) } else { (one, other + 1) }
    }
}

/// The ranks of the first and the last value of `range`, unless it is empty.
#[inline]
fn ranks<T: Uniform>(range: &impl RangeBounds<T>) -> Option<(u128, u128)> {
    let first = match range.start_bound() {
        Bound::Included(start) => start.rank(),
        Bound::Excluded(start) => start.rank().checked_add(1)?,
        Bound::Unbounded => 0,
    };
    let last = match range.end_bound() {
        Bound::Included(end) => end.rank(),
        Bound::Excluded(end) => end.rank().checked_sub(1)?,
        Bound::Unbounded => T::LAST_RANK,
    };
    (first <= last).then_some((first, last))
}

/// A uniform number in `0..=last`.
#[inline]
fn up_to<R: Random + ?Sized>(random: &mut R, last: u128) -> u128 {
    if last < u128::from(u64::MAX) {
        return random.below(last as u64 + 1).into();
    }
    up_to_wide(random, last)
}

fn up_to_wide<R: Random + ?Sized>(random: &mut R, last: u128) -> u128 {
    loop {
        let number = (up_to(random, last >> 32) << 32) | u128::from(random.below(1 << 32));
        if number <= last {
            return number;
        }
    }
}
