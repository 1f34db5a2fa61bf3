//! A set of integers that finds the least or greatest xor with a given one.
//!
//! Verified by `library-checker/set_xor_min`.
//!
//! ```
//! let mut set = algo_structures::XorSet::new();
//! set.insert(0b100);
//! set.insert(0b011);
//! assert_eq!((set.min_xor(0b110), set.max_xor(0b110)), (Some(0b010), Some(0b101)));
//! ```

use crate::std_traits::iterable;
use algo_algebra::push_to_large;

#[derive(Clone, Copy)]
enum Node {
    Member(u64),
    /// The members below agree above `bit`, and part by it into the two nodes of a pair.
    Fork {
        bit: u32,
        pair: u32,
    },
}

/// A set of `u64` as a binary trie without its unbranched runs, so it takes O(n) memory.
///
/// Each method takes O(w), where w is the number of bits in which members differ.
#[doc(alias = "binary trie")]
#[doc(alias = "xor trie")]
#[derive(Clone, Default)]
pub struct XorSet {
    root: Option<Node>,
    pairs: Vec<[Node; 2]>,
    unused: Vec<u32>,
}

impl XorSet {
    /// Makes an empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts the members, in O(1).
    pub fn len(&self) -> usize {
        self.root.map_or(0, |_| 1 + self.pairs.len() - self.unused.len())
    }

    /// Returns whether there are no members, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the members, ascending, in O(n).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = u64> + ExactSizeIterator {
        let (mut waiting, mut members) = (Vec::from_iter(self.root), Vec::new());
        while let Some(node) = waiting.pop() {
            match node {
                Node::Member(member) => members.push(member),
                Node::Fork { pair, .. } => waiting.extend(self.pairs[pair as usize].iter().rev()),
            }
        }
        members.into_iter()
    }

    /// Returns the least `member ^ x`, unless the set is empty.
    pub fn min_xor(&self, x: u64) -> Option<u64> {
        let mut node = self.root?;
        loop {
            match node {
                Node::Member(member) => return Some(member ^ x),
                Node::Fork { bit, pair } => node = self.pairs[pair as usize][side(x, bit)],
            }
        }
    }

    /// Returns the greatest `member ^ x`, unless the set is empty.
    pub fn max_xor(&self, x: u64) -> Option<u64> {
        self.min_xor(!x).map(|least| !least)
    }

    /// Returns whether `x` is a member.
    pub fn contains(&self, x: u64) -> bool {
        self.min_xor(x) == Some(0)
    }

    /// Adds `x`. Returns whether it was new.
    #[track_caller]
    pub fn insert(&mut self, x: u64) -> bool {
        let Some(difference) = self.min_xor(x) else {
            self.root = Some(Node::Member(x));
            return true;
        };
        let Some(bit) = difference.checked_ilog2() else {
            return false;
        };
        let pair = self.unused.pop().unwrap_or_else(|| {
            push_to_large(&mut self.pairs, [Node::Member(0); 2]);
            u32::try_from(self.pairs.len() - 1).expect("too many members")
        });
        let place = self.follow(x, |_, fork_bit| fork_bit > bit);
        let mut children = [std::mem::replace(place, Node::Fork { bit, pair }); 2];
        children[side(x, bit)] = Node::Member(x);
        self.pairs[pair as usize] = children;
        true
    }

    /// Removes `x`. Returns whether it was a member.
    pub fn remove(&mut self, x: u64) -> bool {
        if !self.contains(x) {
            return false;
        }
        let mut sibling = None;
        let place = self.follow(x, |children, bit| {
            sibling = Some(children[1 - side(x, bit)]);
            matches!(children[side(x, bit)], Node::Fork { .. })
        });
        match (*place, sibling) {
            (Node::Fork { pair, .. }, Some(sibling)) => {
                *place = sibling;
                self.unused.push(pair);
            }
            _ => self.root = None,
        }
        true
    }

    /// Goes towards `x` through the forks that `pass` accepts, given their children and their bit.
    fn follow(&mut self, x: u64, mut pass: impl FnMut(&[Node; 2], u32) -> bool) -> &mut Node {
        let root = self.root.as_mut().expect("the set is not empty");
        let (mut node, mut place) = (*root, None);
        while let Node::Fork { bit, pair } = node {
            let children = &self.pairs[pair as usize];
            if !pass(children, bit) {
                break;
            }
            (node, place) = (children[side(x, bit)], Some((pair as usize, side(x, bit))));
        }
        place.map_or(root, |(pair, side)| &mut self.pairs[pair][side])
    }
}

#[inline]
fn side(x: u64, bit: u32) -> usize {
    (x >> bit & 1) as usize
}

impl FromIterator<u64> for XorSet {
    fn from_iter<I: IntoIterator<Item = u64>>(values: I) -> Self {
        let mut set = Self::new();
        values.into_iter().for_each(|value| _ = set.insert(value));
        set
    }
}

impl Extend<u64> for XorSet {
    fn extend<I: IntoIterator<Item = u64>>(&mut self, values: I) {
        for value in values {
            self.insert(value);
        }
    }
}

impl std::fmt::Debug for XorSet {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

iterable!([] XorSet, u64);
