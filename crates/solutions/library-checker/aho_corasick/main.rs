// Build a trie with its suffix links.
//
// Go through the nodes by depth. A node's link is where its last letter leads from its parent's
// link, and that is known by then. O(26 · total length).

use algo::io::{Input, Output};
use algo::string::{AhoCorasick, Trie};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let mut trie = Trie::new(b'a'..=b'z');
    let ends: Vec<usize> = (0..n).map(|_| trie.insert(&input.word())).collect();
    let automaton = AhoCorasick::new(trie);
    out.line(automaton.node_count());
    let nodes = 1..automaton.node_count();
    out.lines(nodes.filter_map(|node| automaton.parent(node).zip(automaton.link(node))));
    out.line(ends);
}
