use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=8, 500_000), random.size(1..=5, 200_000));
    out.line((n, m));
    out.line(random.vec(n, 1..P));
    out.line(random.vec(m, 1..P));
}
