use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, side) = (random.size(1..=25, 200_000), random.size(5..=7, 1_000_001));
    out.line(n);
    out.lines(random.distinct(n, 0..side * side).iter().map(|at| (at / side, at % side)));
}
