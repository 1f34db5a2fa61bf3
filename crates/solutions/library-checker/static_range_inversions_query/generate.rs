// Uniform ranges, which move the window of Mo's algorithm about as far as any.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=9, 100_000), random.size(1..=8, 100_000));
    let top = random.size(0..=9, 1_000_000_000);
    out.line((n, q));
    out.words(random.vec(n, 0..=top));
    out.lines((0..q).map(|_| random.interval(n)));
}
