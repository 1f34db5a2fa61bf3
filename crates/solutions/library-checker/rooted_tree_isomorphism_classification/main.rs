// Rooted Tree Isomorphism Classification: from the leaves up, a subtree's class is the sorted list
// of its children's. A hash table numbers the lists. O(N log N).

use algo::io::{Input, Output};
use algo::tree::{Tree, subtree_classes};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n: usize = input.read();
    let classes = subtree_classes(&Tree::from_parents(&input.vec(n - 1)));
    out.line(classes[0] + 1);
    out.words(classes);
}
