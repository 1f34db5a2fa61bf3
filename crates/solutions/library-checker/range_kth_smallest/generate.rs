// Uniform values, ranges and ranks.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=8, 200_000), random.size(1..=8, 200_000));
    let top = random.size(0..=9, 1_000_000_000);
    out.line((n, q));
    out.words(random.vec(n, 0..=top));
    for _ in 0..q {
        let (l, r) = random.interval(n);
        out.line((l, r, random.range(0..r - l)));
    }
}
