// `short` has ranges of up to 64 values, which tables over blocks answer by scanning.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=80, 500_000), random.size(1..=8, 500_000));
    let longest = if random.shape() == Some("short") { 64 } else { n };
    out.line((n, q));
    out.words(random.vec(n, 0..=1_000_000_000));
    for _ in 0..q {
        let (offset, (l, r)) = (random.range(0..=n - longest), random.interval(longest));
        out.line((offset + l, offset + r));
    }
}
