// In `max`, weights are differences of heights plus a toll, so no cycle is negative.

use algo::generate::{Generator, Random, multigraph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=5, 500), random.size(1..=7, 6000));
    let heights = random.vec(n, 0..=5000);
    out.line((n, m));
    for (a, b) in multigraph(&mut random, n, m) {
        let weight = match random.shape() {
            Some("max") => heights[a] - heights[b] + random.range(0..=5000),
            Some(_) => -10_000,
            None => random.range(-4..=9),
        };
        out.line((a + 1, b + 1, weight));
    }
}
