//! A tree of the prefixes of a set of words.
//!
//! Verified by `library-checker/aho_corasick`.

use std::ops::RangeInclusive;

/// A tree with one node for each prefix of the words inserted. Nodes are numbered as they are
/// made, so data about them goes in a plain vector. Each takes 4 bytes a letter of the alphabet.
///
/// A node that does not exist panics.
///
/// ```
/// let mut trie = algo_string::Trie::new(b'a'..=b'z');
/// let (to, tea) = (trie.insert(b"to"), trie.insert(b"tea"));
/// assert_eq!((to, tea, trie.node_count()), (2, 4, 5));
/// assert_eq!(trie.find(b"te"), trie.parent(tea));
/// assert_eq!(trie.find(b"ten"), None);
/// ```
#[doc(alias = "prefix tree")]
#[doc(alias = "트라이")]
#[derive(Clone, Debug)]
pub struct Trie {
    first_letter: u8,
    pub(crate) letters: usize,
    /// A row for each node, with 0 for a missing child: the root is nobody's child.
    pub(crate) children: Vec<u32>,
    parents: Vec<u32>,
}

impl Trie {
    /// The node of the empty prefix.
    pub const ROOT: usize = 0;

    /// Returns a trie of the root alone, for words over `alphabet`.
    pub fn new(alphabet: RangeInclusive<u8>) -> Self {
        let (first_letter, letters) = (*alphabet.start(), alphabet.len());
        Self { first_letter, letters, children: vec![0; letters], parents: vec![0] }
    }

    /// Returns the number of nodes, the root included, in O(1).
    pub fn node_count(&self) -> usize {
        self.parents.len()
    }

    /// Adds the missing prefixes of `word` and returns its node, in O(length × alphabet).
    ///
    /// # Panics
    /// If a letter is outside the alphabet.
    #[track_caller]
    pub fn insert(&mut self, word: &(impl AsRef<[u8]> + ?Sized)) -> usize {
        let word = word.as_ref();
        let mut node = Self::ROOT;
        for &letter in word {
            let Some(slot) = self.slot(node, letter) else {
                panic!("{:?} is outside the trie's alphabet", char::from(letter));
            };
            if self.children[slot] == 0 {
                self.children[slot] = self.node_count() as u32;
                self.children.resize(self.children.len() + self.letters, 0);
                self.parents.push(node as u32);
            }
            node = self.children[slot] as usize;
        }
        node
    }

    /// Returns the node of `prefix` if some inserted word starts with it, in O(length).
    #[doc(alias = "starts_with")]
    #[track_caller]
    pub fn find(&self, prefix: &(impl AsRef<[u8]> + ?Sized)) -> Option<usize> {
        let prefix = prefix.as_ref();
        prefix.iter().try_fold(Self::ROOT, |node, &letter| self.child(node, letter))
    }

    /// Returns the node that spells `node` and then `letter`, in O(1).
    #[track_caller]
    pub fn child(&self, node: usize, letter: u8) -> Option<usize> {
        Some(self.children[self.slot(node, letter)?] as usize).filter(|&child| child != 0)
    }

    /// Returns the node that is one letter shorter, or `None` for the root, in O(1).
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        (node != Self::ROOT).then(|| self.parents[node] as usize)
    }

    /// Where `children` keeps that child, if the letter is in the alphabet.
    #[track_caller]
    pub(crate) fn slot(&self, node: usize, letter: u8) -> Option<usize> {
        assert!(node < self.node_count(), "the trie has no node {node}");
        let column = usize::from(letter.wrapping_sub(self.first_letter));
        (column < self.letters).then_some(node * self.letters + column)
    }
}
