// A tree, and then any edges. `max` has the most vertices; `dense` has few, so most edges are left
// out.

use algo::generate::{Generator, Random, TreeShape, multigraph, tree};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let dense = random.shape() == Some("dense");
    let n = random.size(1..=6, if dense { 1000 } else { 500_000 });
    let (m, top) = (random.size(n - 1..=9, 500_000), random.size(0..=9, 1_000_000_000));
    let mut edges = tree(&mut random, n, TreeShape::Random);
    edges.extend(multigraph(&mut random, n, m - (n - 1)));
    random.shuffle(&mut edges);
    out.line((n, m));
    out.lines(edges.into_iter().map(|edge| (edge, random.range(0..=top))));
}
