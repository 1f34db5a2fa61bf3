// Graph queries: each edge lives through a range of questions. Halve the questions, join the edges
// that last all through a part, and roll the union-find back on the way out. O(M log M log N).

use algo::io::{Output, input, read_value};
use algo::structures::{OfflineConnectivity, RollbackUnionFind};

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, queries: usize }
    let mut graph = OfflineConnectivity::new();
    for _ in 0..queries {
        match read_value!((u8, Usize1, Usize1)) {
            (1, a, b) => graph.link(a, b),
            (2, a, b) => graph.cut(a, b),
            (_, a, b) => graph.ask((a, b)),
        }
    }
    out.lines(graph.answer(RollbackUnionFind::new(n), |sets, &(a, b)| u8::from(sets.same(a, b))));
}
