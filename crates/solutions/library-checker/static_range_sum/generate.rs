// Uniform values and ranges.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=8, 500_000), random.size(1..=8, 500_000));
    out.line((n, q));
    out.words(random.vec(n, 0..=1_000_000_000));
    out.lines((0..q).map(|_| random.interval(n)));
}
