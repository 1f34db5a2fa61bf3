// `shaving` moves its clamps inwards little by little, so that the values stay distinct for long.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=8, 200_000), random.size(1..=16, 200_000));
    // Values start within half the bound of 10^12, and all additions together stay within the rest.
    let top = random.size(1..=20, 500_000_000_000) as i64;
    let step = (top / q as i64).max(3);
    out.line((n, q));
    out.words(random.vec(n, -top..=top));
    for i in 0..q as i64 {
        let shaving = random.shape() == Some("shaving");
        let limit = if shaving { top - i * step } else { random.range(-top..=top) };
        match (random.range(0..4), random.interval(n)) {
            (0, range) => out.line((0, range, limit)),
            (1, range) => out.line((1, range, -limit)),
            (2, range) => out.line((2, range, random.range(-step..=step))),
            (_, range) => out.line((3, range)),
        }
    }
}
