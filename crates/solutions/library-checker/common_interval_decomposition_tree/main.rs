// Common Interval Decomposition Tree: go from left to right with a stack of the places where an
// interval might still start. One that lacks a value from further left is dropped for good. O(N).

use algo::io::{Input, Output};
use algo::tree::{IntervalNode, common_interval_tree};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let nodes = common_interval_tree(&input.vec(n));
    out.line(nodes.len());
    for IntervalNode { range, parent, is_linear } in nodes {
        out.line((
            parent.map_or(-1, |parent| parent as i32),
            range.start,
            range.end - 1,
            if is_linear { "linear" } else { "prime" },
        ));
    }
}
