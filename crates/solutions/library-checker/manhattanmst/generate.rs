use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, reach) = (random.size(1..=12, 200_000), random.size(1..=8, 1_000_000_000));
    out.line(n);
    out.lines((0..n).map(|_| random.vec(2, 0..=reach)));
}
