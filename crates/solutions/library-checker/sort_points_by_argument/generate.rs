// `narrow` has angles that are closer together than floats can tell.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, reach) = (random.size(1..=12, 200_000), random.size(1..=3, 1_000_000_000) as i64);
    let lowest = if random.shape() == Some("narrow") { reach - 1000 } else { -reach };
    out.line(n);
    out.lines((0..n).map(|_| random.vec(2, lowest..=reach)));
}
