// Graph queries: each edge lives through a range of questions. Halve the questions, join the edges
// that last all through a part, and roll the union-find back on the way out. O(M log M log N).

use algo::io::{Input, Output};
use algo::structures::{OfflineConnectivity, RollbackUnionFind};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut graph = OfflineConnectivity::new();
    for _ in 0..queries {
        match (input.read::<u8>(), input.one_based(), input.one_based()) {
            (1, a, b) => graph.link(a, b),
            (2, a, b) => graph.cut(a, b),
            (_, a, b) => graph.ask((a, b)),
        }
    }
    out.lines(graph.answer(RollbackUnionFind::new(n), |sets, &(a, b)| u8::from(sets.same(a, b))));
}
