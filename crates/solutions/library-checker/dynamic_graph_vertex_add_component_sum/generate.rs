// Few of the vertices get edges, so that components grow large.

use algo::generate::{Generator, Random};
use algo::io::Output;
use std::collections::BTreeSet;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(2..=5, 300_000), random.size(1..=25, 300_000));
    let (mut edges, mut present) = (Vec::new(), BTreeSet::new());
    out.line((n, queries));
    out.words(random.vec(n, 0..=1_000_000_000));
    for _ in 0..queries {
        let (a, b) = random.interval(n.min(40_000) - 1);
        match random.range(0..5) {
            0 | 1 if present.insert((a, b)) => {
                edges.push((a, b));
                out.line((0, a, b));
            }
            2 if !edges.is_empty() => {
                let (a, b) = edges.swap_remove(random.range(0..edges.len()));
                present.remove(&(a, b));
                out.line((1, b, a));
            }
            3 => out.line((2, a, random.range(0..=1_000_000_000))),
            _ => out.line((3, b)),
        }
    }
}
