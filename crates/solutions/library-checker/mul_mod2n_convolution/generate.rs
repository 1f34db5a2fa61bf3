use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(0..=3, 20);
    out.line(n);
    out.line(random.vec(1 << n, 0..P));
    out.line(random.vec(1 << n, 0..P));
}
