use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(2..=7, 8000);
    out.line(n);
    out.line((0, random.vec(n - 1, 1..P)));
}
