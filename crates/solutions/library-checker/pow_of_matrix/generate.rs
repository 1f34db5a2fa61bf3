use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=3, 200);
    out.line((n, random.range(0..=10u64.pow(18))));
    out.lines((0..n).map(|_| random.vec(n, 0..P)));
}
