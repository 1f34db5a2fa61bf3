// `path` has only bridges, and the deepest search.

use algo::generate::{Generator, TreeShape, multigraph, tree};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=7, 200_000), random.size(1..=8, 200_000));
    let edges = match random.shape() {
        Some("path") => tree(&mut random, n, TreeShape::Path),
        _ => multigraph(&mut random, n, m),
    };
    out.line((n, edges.len()));
    out.lines(edges);
}
