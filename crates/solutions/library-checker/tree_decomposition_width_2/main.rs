// Tree Decomposition (Width 2): remove a vertex with at most two neighbours and join those, again
// and again. Each removal is a bag. O(N + M).

use algo::graph::{Graph, tree_decomposition_of_width_two};
use algo::io::{Output, input};

fn main() {
    let mut out = Output::stdout();
    input! { _: (String, String), n: usize, m: usize, edges: [(Usize1, Usize1); m] }
    let Some(bags) = tree_decomposition_of_width_two(&Graph::undirected(n, edges)) else {
        return out.line(-1);
    };
    out.line(("s td", bags.len(), 2, n));
    for (number, bag) in (1..).zip(&bags) {
        out.print(("b", number));
        out.print(" ");
        out.words(bag.vertices.iter().map(|vertex| vertex + 1));
    }
    out.lines((1..).zip(&bags).filter_map(|(number, bag)| Some((number, bag.parent? + 1))));
}
