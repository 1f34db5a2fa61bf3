// Chromatic Number: the colour of the first vertex may as well go to a maximal independent set. Try
// each, and remember the answer for the vertices that are left. O(2.45^N · N) at worst.

use algo::graph::{Graph, chromatic_number};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    out.lines(chromatic_number(&Graph::undirected(
        n,
        (0..m).map(|_| input.read::<(usize, usize)>()),
    )));
}
