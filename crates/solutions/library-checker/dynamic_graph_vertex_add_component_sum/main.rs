// Dynamic Graph Vertex Add Component Sum: each edge and each addition lasts through a range of
// questions. Halve the questions, and roll a union-find with sums back on the way out. O(Q log Q
// log N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::{OfflineConnectivity, RollbackUnionFind};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let (values, mut graph) = (input.vec(n), OfflineConnectivity::<usize, Sum<u64>>::default());
    for _ in 0..queries {
        match input.read::<(u8, usize)>() {
            (0, u) => graph.link(u, input.read()),
            (1, u) => graph.cut(u, input.read()),
            (2, vertex) => graph.add(vertex, input.read()),
            (_, vertex) => graph.ask(vertex),
        }
    }
    out.lines(graph.answer(RollbackUnionFind::from_vec(values), |sets, &vertex| sets.fold(vertex)));
}
