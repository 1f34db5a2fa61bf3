// Cartesian Tree: add the values from left to right, keeping the tree's right spine on a stack. A
// new value takes the greater ones off the spine as its left subtree. O(N).

use algo::io::{Input, Output};
use algo::tree::cartesian_tree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read::<usize>();
    let parents = cartesian_tree(&input.vec::<u32>(n));
    out.words(parents.iter().enumerate().map(|(i, parent)| parent.unwrap_or(i)));
}
