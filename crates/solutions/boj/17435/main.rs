// Iterated function queries: every walk ends in a cycle, where a remainder gives the answer. Before
// it, skips of doubling lengths do. O(m + Q log m).

use algo::graph::FunctionalGraph;
use algo::io::{Output, input};

fn main() {
    let mut out = Output::stdout();
    input! { next: [Usize1], queries: usize }
    let map = FunctionalGraph::new(&next);
    for _ in 0..queries {
        input! { steps: u64, start: Usize1 }
        out.line(map.jump(start, steps) + 1);
    }
}
