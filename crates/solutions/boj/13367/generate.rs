// `max` and `equal` are complete graphs. In a `ring`, each round merges only two vertices.

use algo::generate::{Generator, Random, connected_graph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let cases = random.size(1..=2, 20);
    out.line(cases);
    for _ in 0..cases {
        let n = random.size(2..=7, 500);
        let edges: Vec<_> = match random.shape() {
            Some("ring") => (0..n).map(|v| (v, (v + 1) % n)).collect(),
            Some(_) => (0..n).flat_map(|a| (0..a).map(move |b| (a, b))).collect(),
            None => {
                let m = random.range(n - 1..=n * (n - 1) / 2);
                connected_graph(&mut random, n, m)
            }
        };
        let least = if matches!(random.shape(), Some("ring" | "equal")) { 1000 } else { 1 };
        out.line((n, edges.len()));
        out.lines(edges.into_iter().map(|(a, b)| (a + 1, b + 1, random.range(least..=1000))));
    }
}
