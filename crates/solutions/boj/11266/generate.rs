// In `max`, half of the vertices hang from a dense core.

use algo::generate::{Generator, Random, TreeShape, simple_graph, tree};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(2..=8, 10_000);
    let edges = match random.shape() {
        Some("path") => tree(&mut random, n, TreeShape::Path),
        Some(_) => [
            simple_graph(&mut random, n / 2, 95_000),
            (n / 2..n).map(|v| (v, random.range(0..v))).collect(),
        ]
        .concat(),
        None => {
            let m = random.range(1..=(n * (n - 1) / 2).min(9));
            simple_graph(&mut random, n, m)
        }
    };
    out.line((n, edges.len()));
    out.lines(edges.into_iter().map(|(a, b)| (a + 1, b + 1)));
}
