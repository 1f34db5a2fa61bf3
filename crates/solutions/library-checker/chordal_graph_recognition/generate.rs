// `max` is a tree, and `ring` one long cycle.

use algo::generate::{Generator, TreeShape, tree};
use algo::io::Output;
use library_checker::any_simple_graph;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=7, 200_000);
    let edges = match random.shape() {
        Some("ring") => (0..n).map(|v| (v, (v + 1) % n)).collect(),
        Some(_) => tree(&mut random, n, TreeShape::Random),
        None => any_simple_graph(&mut random, n),
    };
    out.line((n, edges.len()));
    out.lines(edges);
}
