// Uniform points and rectangles.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=8, 100_000), random.size(1..=12, 100_000));
    let top = random.size(1..=4, 1_000_000_000);
    let point = |random: &mut Generator| (random.vec(2, 0..=top), random.range(0..=1_000_000_000));
    out.line((n, q));
    out.lines((0..n).map(|_| point(&mut random)));
    for _ in 0..q {
        if random.chance(1, 2) {
            out.line((0, point(&mut random)));
        } else {
            let ((l, r), (d, u)) = (random.interval(top), random.interval(top));
            out.line((1, l, d, r, u));
        }
    }
}
