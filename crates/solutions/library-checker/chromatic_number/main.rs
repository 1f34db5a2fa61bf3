// Chromatic Number: count the ways to cover the vertices with k independent sets, by inclusion and
// exclusion over subsets, for k = 1, 2, .. until there is one.

use algo::graph::{Graph, chromatic_number};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    out.lines(chromatic_number(&Graph::undirected(n, input.vec::<(usize, usize)>(m))));
}
