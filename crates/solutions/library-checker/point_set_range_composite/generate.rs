// Uniform maps, changes and ranges.

use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=8, 500_000), random.size(1..=12, 500_000));
    out.line((n, q));
    out.lines((0..n).map(|_| (random.range(1..P), random.range(0..P))));
    for _ in 0..q {
        if random.chance(1, 2) {
            out.line((0, random.range(0..n), random.range(1..P), random.range(0..P)));
        } else {
            out.line((1, random.interval(n), random.range(0..P)));
        }
    }
}
