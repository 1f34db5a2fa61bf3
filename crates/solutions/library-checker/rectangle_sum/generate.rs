// Uniform points and rectangles.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=12, 200_000), random.size(1..=8, 200_000));
    let top = random.size(1..=5, 1_000_000_000);
    out.line((n, q));
    out.lines((0..n).map(|_| (random.vec(2, 0..=top), random.range(0..=1_000_000_000))));
    for _ in 0..q {
        let ((l, r), (d, u)) = (random.interval(top), random.interval(top));
        out.line((l, d, r, u));
    }
}
