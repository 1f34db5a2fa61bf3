// Some rows are repeated.

use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(2..=5, 500), random.size(2..=5, 500));
    let rows: Vec<_> = (0..n).map(|_| random.vec(m, 0..P)).collect();
    out.line((n, m));
    out.lines((0..n).map(|_| random.pick(&rows)));
}
