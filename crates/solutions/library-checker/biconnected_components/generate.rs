// `path` has a block for each edge, and the deepest search.

use algo::generate::{Generator, TreeShape, multigraph, tree};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=7, 500_000), random.size(0..=9, 500_000));
    let mut edges = match random.shape() {
        Some("path") => tree(&mut random, n, TreeShape::Path),
        _ => multigraph(&mut random, n, m),
    };
    edges.retain(|(a, b)| a != b);
    out.line((n, edges.len()));
    out.lines(edges);
}
