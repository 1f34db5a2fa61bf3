// Euclidean MST: its edges are among the 3N of the Delaunay triangulation. O(N log N).

use algo::geometry::euclidean_mst;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    out.lines(euclidean_mst(&input.vec(n)));
}
