// Iterated function queries: every walk ends in a cycle, where a remainder gives the answer. Before
// it, skips of doubling lengths do. O(m + Q log m).

use algo::graph::FunctionalGraph;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let m = input.read();
    let map = FunctionalGraph::new(&input.one_based_vec(m));
    for _ in 0..input.read() {
        let steps = input.read();
        out.line(map.jump(input.one_based(), steps) + 1);
    }
}
