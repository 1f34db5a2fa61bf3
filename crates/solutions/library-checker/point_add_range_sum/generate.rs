// Uniform values, additions and ranges.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=8, 500_000), random.size(1..=12, 500_000));
    out.line((n, q));
    out.words(random.vec(n, 0..=1_000_000_000));
    for _ in 0..q {
        if random.chance(1, 2) {
            out.line((0, random.range(0..n), random.range(0..=1_000_000_000)));
        } else {
            out.line((1, random.interval(n)));
        }
    }
}
