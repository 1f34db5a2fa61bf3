// `ring` is one cycle through every vertex: the deepest search.

use algo::generate::{Generator, Random, multigraph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=7, 500_000), random.size(1..=10, 500_000));
    out.line((n, m));
    if random.shape() == Some("ring") {
        let labels = random.permutation(n);
        out.lines((0..n).map(|i| (labels[i], labels[(i + 1) % n])));
    } else {
        out.lines(multigraph(&mut random, n, m));
    }
}
