// One row is repeated, so the matrix is singular.

use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(2..=4, 500);
    out.line(n);
    let rows: Vec<_> = (1..n).map(|_| random.vec(n, 0..P)).collect();
    out.lines(&rows);
    out.line(random.pick(&rows));
}
