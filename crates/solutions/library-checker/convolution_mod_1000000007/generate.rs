// `largest` has the greatest residue everywhere, which makes the exact sums greatest.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=60, 524_288), random.size(1..=60, 524_288));
    let lowest = if random.shape() == Some("largest") { 1_000_000_007 - 1 } else { 0 };
    out.line((n, m));
    out.line(random.vec(n, lowest..1_000_000_007));
    out.line(random.vec(m, lowest..1_000_000_007));
}
