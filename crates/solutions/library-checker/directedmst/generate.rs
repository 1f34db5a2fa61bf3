// A tree from vertex 0, and other edges at random.

use algo::generate::{Generator, Random, TreeShape, multigraph, parents};
use algo::io::Output;
use std::collections::BTreeSet;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, most) = (random.size(1..=7, 50_000), random.size(1..=20, 1_000_000_000));
    let mut edges: BTreeSet<_> =
        parents(&mut random, n, TreeShape::Random).into_iter().zip(1..).collect();
    edges.extend(multigraph(&mut random, n, 3 * n).into_iter().filter(|(a, b)| a != b));
    out.line((n, edges.len(), 0));
    out.lines(edges.into_iter().map(|edge| (edge, random.range(0..=most))));
}
