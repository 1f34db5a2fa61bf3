use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(0..=10, 10_000);
    let end = random.size(1..=3, P as usize);
    out.line(n);
    out.line(random.vec(n, 0..end));
}
