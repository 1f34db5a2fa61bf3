// In `max`, a tenth of the vertices hang from a dense core.

use algo::generate::{Generator, Random, TreeShape, connected_graph, tree};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(2..=8, 100_000);
    let edges = match random.shape() {
        Some("path") => tree(&mut random, n, TreeShape::Path),
        Some(_) => [
            connected_graph(&mut random, 90_000, 990_000),
            (90_000..n).map(|v| (v, random.range(0..v))).collect(),
        ]
        .concat(),
        None => {
            let m = random.range(n - 1..=(n * (n - 1) / 2).min(10));
            connected_graph(&mut random, n, m)
        }
    };
    out.line((n, edges.len()));
    out.lines(edges.into_iter().map(|(a, b)| (a + 1, b + 1)));
}
