use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=3, 20);
    out.line(n);
    out.line((0, random.vec((1 << n) - 1, 0..P)));
}
