// `wide` has half as many equations as unknowns, and so a large kernel.

use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let equations = if random.shape() == Some("wide") { 250 } else { 500 };
    let (n, m) = (random.size(1..=5, equations), random.size(1..=5, 500));
    let end = random.size(1..=4, P as usize);
    out.line((n, m));
    out.lines((0..n).map(|_| random.vec(m, 0..end)));
    out.line(random.vec(n, 0..end));
}
