//! The Aho-Corasick automaton: search for many words at once.
//!
//! Verified by `library-checker/aho_corasick`.

use crate::Trie;

/// A [`Trie`] with suffix links. Fed a text letter by letter, it stands at the node of the longest
/// suffix of the text that is in the trie. Nodes keep their numbers.
///
/// Every method but `new` takes O(1), and a node that does not exist panics.
///
/// ```
/// use algo_string::{AhoCorasick, Trie};
///
/// let mut trie = Trie::new(b'a'..=b'z');
/// let ends = [trie.insert(b"he"), trie.insert(b"she")];
/// let automaton = AhoCorasick::new(trie);
///
/// // How many words end at each node or at a suffix of it.
/// let mut hits = vec![0; automaton.node_count()];
/// ends.iter().for_each(|&end| hits[end] += 1);
/// for node in automaton.shortest_first() {
///     hits[node] += automaton.link(node).map_or(0, |link| hits[link]);
/// }
/// let (mut node, mut found) = (Trie::ROOT, 0);
/// for &letter in b"she, he" {
///     node = automaton.next(node, letter);
///     found += hits[node];
/// }
/// assert_eq!(found, 3);
/// ```
#[doc(alias = "아호-코라식")]
#[derive(Clone, Debug)]
pub struct AhoCorasick {
    /// Its missing children are filled in with where the automaton goes instead.
    trie: Trie,
    links: Vec<u32>,
    order: Vec<u32>,
}

impl AhoCorasick {
    /// Builds the automaton in the trie's own memory, in O(nodes × alphabet).
    pub fn new(mut trie: Trie) -> Self {
        let mut links = vec![0; trie.node_count()];
        let mut order = vec![0];
        for turn in 0..links.len() {
            let node = order[turn] as usize;
            let (row, link_row) = (node * trie.letters, links[node] as usize * trie.letters);
            for letter in 0..trie.letters {
                let fallback = if turn == 0 { 0 } else { trie.children[link_row + letter] };
                let child = &mut trie.children[row + letter];
                if *child == 0 {
                    *child = fallback;
                } else {
                    links[*child as usize] = fallback;
                    order.push(*child);
                }
            }
        }
        Self { trie, links, order }
    }

    /// Returns the number of nodes, the root included.
    pub fn node_count(&self) -> usize {
        self.links.len()
    }

    /// Returns where `letter` leads from `node`: to the root, if it is outside the alphabet.
    pub fn next(&self, node: usize, letter: u8) -> usize {
        self.trie.slot(node, letter).map_or(Trie::ROOT, |slot| self.trie.children[slot] as usize)
    }

    /// Returns the node of the longest proper suffix of `node`, or `None` for the root.
    #[track_caller]
    pub fn link(&self, node: usize) -> Option<usize> {
        (node != Trie::ROOT).then(|| self.links[node] as usize)
    }

    /// Returns the node that is one letter shorter, or `None` for the root.
    pub fn parent(&self, node: usize) -> Option<usize> {
        self.trie.parent(node)
    }

    /// Returns all nodes by rising length, so that each comes after its link and its parent.
    pub fn shortest_first(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
        self.order.iter().map(|&node| node as usize)
    }
}
