//! The different palindromes of a text that grows and shrinks at both ends.
//!
//! Verified by `library-checker/eertree`.
//!
//! ```
//! let mut tree = algo_string::PalindromeTree::new();
//! b"abaa".iter().for_each(|&letter| tree.push_back(letter));
//! assert_eq!((tree.distinct(), tree.length(tree.longest_prefix())), (4, 3));
//! tree.pop_front();
//! assert_eq!((tree.distinct(), tree.length(tree.longest_suffix())), (3, 2));
//! ```

use algo_structures::HashTable;
use std::collections::VecDeque;

/// The parent of the single letters.
const ODD: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    len: u32,
    parent: u32,
    link: u32,
    /// The letter before that longest proper suffix, and the next link that has another there.
    before_link: u8,
    skip: u32,
    /// The pushes that made it the longest at an end, plus the present nodes that link to it.
    support: u32,
    /// The first palindrome that extends it, or 0, and by which letter. Most have no other.
    first_child: u32,
    first_letter: u8,
}

#[derive(Clone, Copy, Debug)]
struct Cell {
    letter: u8,
    /// The palindromes that start and end here and are no prefix or suffix of a longer one, or 0.
    surfaces: [u32; 2],
}

/// A node for each palindrome that a text has held, numbered as they first came; node 0 is the
/// empty one. Pushing takes O(log n), and all else O(1).
#[doc(alias = "eertree")]
#[doc(alias = "palindromic tree")]
#[doc(alias = "회문 트리")]
#[derive(Clone, Debug)]
pub struct PalindromeTree {
    nodes: Vec<Node>,
    later_children: HashTable<(u32, u8), u32>,
    text: VecDeque<Cell>,
    distinct: usize,
}

impl PalindromeTree {
    /// Starts with the empty text.
    pub fn new() -> Self {
        Self {
            nodes: vec![Node::default()],
            later_children: HashTable::new(),
            text: VecDeque::new(),
            distinct: 0,
        }
    }

    /// Counts the different non-empty palindromes in the text as it is now.
    pub fn distinct(&self) -> usize {
        self.distinct
    }

    /// Returns the node of the longest palindrome at the start of the text.
    pub fn longest_prefix(&self) -> usize {
        self.text.front().map_or(0, |cell| cell.surfaces[0] as usize)
    }

    /// Returns the node of the longest palindrome at the end of the text.
    pub fn longest_suffix(&self) -> usize {
        self.text.back().map_or(0, |cell| cell.surfaces[1] as usize)
    }

    /// Returns the length of a node's palindrome.
    #[track_caller]
    pub fn length(&self, node: usize) -> usize {
        self.nodes[node].len as usize
    }

    /// Returns the palindrome without its first and last letters, if it has two.
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        (self.length(node) >= 2).then_some(self.nodes[node].parent as usize)
    }

    /// Returns the longest shorter palindrome at its end; that of node 0 is itself.
    #[track_caller]
    pub fn link(&self, node: usize) -> usize {
        self.nodes[node].link as usize
    }

    /// Adds `letter` before the text.
    pub fn push_front(&mut self, letter: u8) {
        let longest = self.longest_prefix();
        self.text.push_front(Cell { letter, surfaces: [0; 2] });
        self.pushed(0, longest, letter);
    }

    /// Adds `letter` after the text.
    pub fn push_back(&mut self, letter: u8) {
        let longest = self.longest_suffix();
        self.text.push_back(Cell { letter, surfaces: [0; 2] });
        self.pushed(1, longest, letter);
    }

    /// Removes the first letter and returns it.
    pub fn pop_front(&mut self) -> Option<u8> {
        self.withdraw(0, self.longest_prefix());
        self.text.pop_front().map(|cell| cell.letter)
    }

    /// Removes the last letter and returns it.
    pub fn pop_back(&mut self) -> Option<u8> {
        self.withdraw(1, self.longest_suffix());
        self.text.pop_back().map(|cell| cell.letter)
    }

    /// Returns the cell `depth` letters in from the front (0) or the back (1).
    fn cell(&mut self, end: usize, depth: u32) -> &mut Cell {
        let index = if end == 0 { depth as usize } else { self.text.len() - 1 - depth as usize };
        &mut self.text[index]
    }

    /// Returns the longest proper suffix of `node` that is a palindrome and has `letter` before it.
    fn extendable_within(&self, mut node: u32, letter: u8) -> u32 {
        while node != 0 && self.nodes[node as usize].before_link != letter {
            node = self.nodes[node as usize].skip;
        }
        if node == 0 { ODD } else { self.nodes[node as usize].link }
    }

    /// Returns `parent` with `letter` on both sides. If that is new, it gets the next number.
    #[inline]
    fn child(&mut self, parent: u32, letter: u8) -> u32 {
        let next = self.nodes.len() as u32;
        match self.nodes.get_mut(parent as usize) {
            Some(node) if node.first_child == 0 => {
                (node.first_child, node.first_letter) = (next, letter);
                next
            }
            Some(node) if node.first_letter == letter => node.first_child,
            _ => *self.later_children.entry((parent, letter)).or_insert(next),
        }
    }

    /// Takes in the new `letter` at `end`, where the longest palindrome was `longest`.
    fn pushed(&mut self, end: usize, longest: usize, letter: u8) {
        let depth = self.nodes[longest].len + 1;
        let extends = (depth as usize) < self.text.len() && self.cell(end, depth).letter == letter;
        let parent =
            if extends { longest as u32 } else { self.extendable_within(longest as u32, letter) };
        let id = self.child(parent, letter);
        if id as usize == self.nodes.len() {
            let (len, link) = match parent {
                ODD => (1, 0),
                _ => (
                    self.nodes[parent as usize].len + 2,
                    self.child(self.extendable_within(parent, letter), letter),
                ),
            };
            let shorter = self.nodes[link as usize];
            let before_link = self.cell(end, shorter.len).letter;
            let skip = if before_link == shorter.before_link { shorter.skip } else { link };
            self.nodes.push(Node { len, parent, link, before_link, skip, ..Node::default() });
        }
        let Node { len, link, support, .. } = self.nodes[id as usize];
        self.cell(end, 0).surfaces[end] = id;
        self.cell(end, len - 1).surfaces[1 - end] = id;
        // Its link, at its far end, is now part of a longer palindrome.
        if link != 0 {
            let surface = &mut self.cell(end, len - self.nodes[link as usize].len).surfaces[end];
            *surface = if *surface == link { 0 } else { *surface };
        }
        self.nodes[id as usize].support += 1;
        self.nodes[link as usize].support += u32::from(support == 0);
        self.distinct += usize::from(support == 0);
    }

    /// Undoes `pushed` for the letter at `end`, where the longest palindrome is `id`.
    fn withdraw(&mut self, end: usize, id: usize) {
        if id == 0 {
            return;
        }
        let Node { len, link, support, .. } = self.nodes[id];
        self.cell(end, len - 1).surfaces[1 - end] = 0;
        if link != 0 {
            let depth = len - self.nodes[link as usize].len;
            let rival = self.cell(end, depth).surfaces[end];
            if self.nodes[rival as usize].len < self.nodes[link as usize].len {
                self.cell(end, depth).surfaces[end] = link;
                self.cell(end, len - 1).surfaces[1 - end] = link;
            }
        }
        self.nodes[id].support -= 1;
        self.nodes[link as usize].support -= u32::from(support == 1);
        self.distinct -= usize::from(support == 1);
    }
}

impl Default for PalindromeTree {
    fn default() -> Self {
        Self::new()
    }
}
