// Edge Coloring of Bipartite Graph: pad the graph until it is regular. An even degree is halved by
// alternating along closed walks, and an odd one gives up a perfect matching.

use algo::flow::bipartite_edge_colouring;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (lefts, rights, m) = input.read();
    let colours = bipartite_edge_colouring(lefts, rights, &input.vec(m));
    out.line(colours.iter().max().map_or(0, |last| last + 1));
    out.lines(colours);
}
