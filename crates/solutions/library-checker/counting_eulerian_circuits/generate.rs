// The edges of one closed walk.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=5, 500), random.size(1..=10, 200_000));
    let walk = random.vec(m, 0..n);
    out.line((n, m));
    out.lines((0..m).map(|i| (walk[i], walk[(i + 1) % m])));
}
