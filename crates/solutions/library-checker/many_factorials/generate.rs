use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=5, 100_000);
    out.line(n);
    out.lines(random.vec(n, 0..P));
}
