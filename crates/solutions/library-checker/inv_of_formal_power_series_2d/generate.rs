use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=3, 500), random.size(1..=4, 1000));
    out.line((n, m));
    out.lines((0..n).map(|_| random.vec(m, 1..P)));
}
