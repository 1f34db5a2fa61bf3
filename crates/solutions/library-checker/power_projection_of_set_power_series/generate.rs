use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(0..=3, 20), random.size(0..=5, 100_000));
    out.line((n, m));
    out.line(random.vec(1 << n, 0..P));
    out.line(random.vec(1 << n, 0..P));
}
