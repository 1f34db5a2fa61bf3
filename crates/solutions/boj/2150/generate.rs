// An edge goes back by at most two places in a hidden order, so that there are many components.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=7, 10_000), random.size(1..=10, 100_000));
    let labels = random.permutation(n);
    out.line((n, m));
    for _ in 0..m {
        let from = random.range(0..n);
        let to = random.range(from.saturating_sub(2)..n.min(from + 20));
        out.line((labels[from] + 1, labels[to] + 1));
    }
}
