// Few of the vertices get edges, so that components grow large.

use algo::generate::{Generator, Random};
use algo::io::Output;
use std::collections::BTreeSet;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(2..=5, 100_000), random.size(1..=25, 100_000));
    let (mut edges, mut present) = (Vec::new(), BTreeSet::new());
    out.line((n, queries));
    for _ in 0..queries {
        let (a, b) = random.interval(n.min(15_000) - 1);
        match random.range(0..5) {
            0 | 1 if present.insert((a + 1, b + 1)) => {
                edges.push((a + 1, b + 1));
                out.line((1, a + 1, b + 1));
            }
            2 if !edges.is_empty() => {
                let (a, b) = edges.swap_remove(random.range(0..edges.len()));
                present.remove(&(a, b));
                out.line((2, b, a));
            }
            _ => out.line((3, a + 1, b + 1)),
        }
    }
}
