use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(4..=9, 500_000);
    out.line(n);
    out.line(([0, 0, 9], random.vec(n - 3, 0..P)));
}
