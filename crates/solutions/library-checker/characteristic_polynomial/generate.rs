use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, end) = (random.size(0..=5, 500), random.size(2..=4, 998_244_353));
    out.line(n);
    out.lines((0..n).map(|_| random.vec(n, 0..end)));
}
