// The problem states no number of lines; `max` has a million.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let lines = random.size(1..=8, 1_000_000);
    out.lines((0..lines).map(|_| (random.range(1..=9), random.range(1..=9))));
}
