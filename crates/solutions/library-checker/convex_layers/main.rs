// Convex Layers: keep the lower and the upper hull in segment trees of bridges, from which points
// can be removed. O(N log² N).

use algo::geometry::convex_layers;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    out.lines(convex_layers(&input.vec(n)).into_iter().map(|layer| layer + 1));
}
