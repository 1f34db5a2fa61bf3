use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, end) = (random.size(1..=5, 500), random.size(2..=4, P as usize));
    out.line(n);
    out.lines((0..n).map(|_| random.vec(n, 0..end)));
}
