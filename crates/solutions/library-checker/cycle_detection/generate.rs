// `ring` is one cycle through every vertex, and `acyclic` has none.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(2..=6, 500_000), random.size(1..=8, 500_000));
    let labels = random.permutation(n);
    out.line((n, m));
    for i in 0..m {
        let (a, b) = random.interval(n - 1);
        let (from, to) = match random.shape() {
            Some("ring") => (i, (i + 1) % n),
            Some("acyclic") => (a, b),
            _ => *random.pick(&[(a, b), (b, a)]),
        };
        out.line((labels[from], labels[to]));
    }
}
