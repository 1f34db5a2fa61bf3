// Uniform pairs.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let cases = random.size(1..=8, 1_000_000);
    out.line(cases);
    out.lines((0..cases).map(|_| (random.range(1..=1000), random.range(1..=1000))));
}
