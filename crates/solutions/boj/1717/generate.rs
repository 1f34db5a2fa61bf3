// Only the last elements are named, so that large sets form.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=6, 1_000_000), random.size(1..=12, 100_000));
    out.line((n, m));
    out.lines((0..m).map(|_| (random.range(0..=1), random.vec(2, n.saturating_sub(30_000)..=n))));
}
