// Uniform edges between different vertices; parallel ones occur.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(2..=6, 20_000), random.size(1..=10, 300_000));
    out.line((n, m));
    out.line(random.range(1..=n));
    out.lines((0..m).map(|_| (random.distinct(2, 1..=n), random.range(1..=10))));
}
