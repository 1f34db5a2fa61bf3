// Counting Eulerian Circuits: the last exits of a circuit form a spanning tree, and each vertex's
// other exits come in any order: the BEST theorem. O(N³ + M).

use algo::graph::{Graph, count_eulerian_circuits};
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    out.line(count_eulerian_circuits::<Mint, _>(&Graph::directed(
        n,
        input.vec::<(usize, usize)>(m),
    )));
}
