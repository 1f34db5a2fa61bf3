//! A set of small integers that finds the next and the previous member.
//!
//! Verified by `library-checker/predecessor_problem`.
//!
//! ```
//! let mut set = algo_structures::IndexSet::new(1000);
//! set.insert(3);
//! set.insert(700);
//! assert_eq!((set.range(4..).next(), set.range(..700).next_back()), (Some(700), Some(3)));
//! ```

use algo_range::resolve;
use std::ops::{Range, RangeBounds};

/// A subset of `0..len`, as a tree of 64-bit words.
///
/// Methods take O(log₆₄ n) unless they say otherwise, and panic on an index or range past `len`.
#[doc(alias = "van Emde Boas")]
#[doc(alias = "fast set")]
#[doc(alias = "predecessor")]
#[derive(Clone)]
pub struct IndexSet {
    universe: usize,
    members: usize,
    /// The first level has a bit for each index; each other, for each word below that is not zero.
    levels: Vec<Vec<u64>>,
}

impl IndexSet {
    /// Makes an empty subset of `0..len`, in O(n / 64).
    pub fn new(len: usize) -> Self {
        Self::from_fn(len, |_| false)
    }

    /// Makes the set of the indices in `0..len` that `is_member` accepts, in O(n).
    #[inline]
    pub fn from_fn(len: usize, is_member: impl FnMut(usize) -> bool) -> Self {
        let mut levels = vec![pack(len, is_member)];
        while let Some(below) = levels.last().filter(|below| below.len() > 1) {
            levels.push(pack(below.len(), |i| below[i] != 0));
        }
        let members = levels[0].iter().map(|word| word.count_ones() as usize).sum();
        Self { universe: len, members, levels }
    }

    /// Counts the members, in O(1).
    pub fn len(&self) -> usize {
        self.members
    }

    /// Returns whether there are no members, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns whether `index` is a member, in O(1).
    #[inline]
    #[track_caller]
    pub fn contains(&self, index: usize) -> bool {
        assert!(index < self.universe, "index {index} is not within 0..{}", self.universe);
        self.levels[0][index / 64] >> (index % 64) & 1 == 1
    }

    /// Adds `index`. Returns whether it was new.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, mut index: usize) -> bool {
        let new = !self.contains(index);
        self.members += usize::from(new);
        for level in &mut self.levels {
            level[index / 64] |= 1 << (index % 64);
            index /= 64;
        }
        new
    }

    /// Removes `index`. Returns whether it was a member.
    #[inline]
    #[track_caller]
    pub fn remove(&mut self, mut index: usize) -> bool {
        let was_member = self.contains(index);
        self.members -= usize::from(was_member);
        for level in &mut self.levels {
            level[index / 64] &= !(1 << (index % 64));
            index /= 64;
            if level[index] != 0 {
                break;
            }
        }
        was_member
    }

    /// Returns the members, ascending.
    pub fn iter(&self) -> IndexRange<'_> {
        self.range(..)
    }

    /// Returns the members in `range`, ascending, from either end.
    #[doc(alias = "successor")]
    #[doc(alias = "predecessor")]
    #[inline]
    #[track_caller]
    pub fn range(&self, range: impl RangeBounds<usize>) -> IndexRange<'_> {
        IndexRange { set: self, rest: resolve(range, self.universe) }
    }

    /// Returns the least member.
    pub fn first(&self) -> Option<usize> {
        self.iter().next()
    }

    /// Returns the greatest member.
    pub fn last(&self) -> Option<usize> {
        self.iter().next_back()
    }

    /// Removes the least member and returns it.
    pub fn pop_first(&mut self) -> Option<usize> {
        self.first().filter(|&first| self.remove(first))
    }

    /// Removes the greatest member and returns it.
    pub fn pop_last(&mut self) -> Option<usize> {
        self.last().filter(|&last| self.remove(last))
    }

    /// Removes all members, in O(n / 64).
    pub fn clear(&mut self) {
        self.levels.iter_mut().for_each(|level| level.fill(0));
        self.members = 0;
    }

    /// Returns the least member in `range`.
    #[inline]
    fn first_in(&self, range: &Range<usize>) -> Option<usize> {
        let mut index = range.start;
        for (height, level) in self.levels.iter().enumerate() {
            let ahead = level.get(index / 64)? >> (index % 64);
            if ahead != 0 {
                let down = |i: usize, below: &Vec<u64>| 64 * i + below[i].trailing_zeros() as usize;
                let found = index + ahead.trailing_zeros() as usize;
                return Some(self.levels[..height].iter().rfold(found, down))
                    .filter(|&i| i < range.end);
            }
            index = index / 64 + 1;
        }
        None
    }

    /// Returns the greatest member in `range`.
    #[inline]
    fn last_in(&self, range: &Range<usize>) -> Option<usize> {
        let mut end = range.end;
        for (height, level) in self.levels.iter().enumerate() {
            let index = end.checked_sub(1)?;
            let behind = level[index / 64] << (63 - index % 64);
            if behind != 0 {
                let down = |i: usize, below: &Vec<u64>| 64 * i + below[i].ilog2() as usize;
                let found = index - behind.leading_zeros() as usize;
                return Some(self.levels[..height].iter().rfold(found, down))
                    .filter(|&i| i >= range.start);
            }
            end = index / 64;
        }
        None
    }
}

#[inline]
fn pack(len: usize, mut bit: impl FnMut(usize) -> bool) -> Vec<u64> {
    let word = |start: usize| {
        (start..len.min(start + 64)).fold(0, |word, i| word | u64::from(bit(i)) << (i - start))
    };
    (0..len).step_by(64).map(word).collect()
}

/// Takes, for each index in turn, whether it is a member.
impl FromIterator<bool> for IndexSet {
    fn from_iter<I: IntoIterator<Item = bool>>(values: I) -> Self {
        let is_member: Vec<bool> = values.into_iter().collect();
        Self::from_fn(is_member.len(), |index| is_member[index])
    }
}

impl<'a> IntoIterator for &'a IndexSet {
    type Item = usize;
    type IntoIter = IndexRange<'a>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl Extend<usize> for IndexSet {
    fn extend<I: IntoIterator<Item = usize>>(&mut self, indices: I) {
        for index in indices {
            self.insert(index);
        }
    }
}

/// Some members of an [`IndexSet`], ascending, each in O(log₆₄ n).
#[derive(Clone)]
pub struct IndexRange<'a> {
    set: &'a IndexSet,
    rest: Range<usize>,
}

impl Iterator for IndexRange<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let member = self.set.first_in(&self.rest)?;
        self.rest.start = member + 1;
        Some(member)
    }
}

impl DoubleEndedIterator for IndexRange<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<usize> {
        self.rest.end = self.set.last_in(&self.rest)?;
        Some(self.rest.end)
    }
}

impl std::fmt::Debug for IndexSet {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_set().entries(self).finish()
    }
}
