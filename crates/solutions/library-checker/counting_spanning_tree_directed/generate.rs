use algo::generate::{Generator, Random, multigraph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=5, 500), random.size(0..=16, 500_000));
    out.line((n, m, random.range(0..n)));
    out.lines(multigraph(&mut random, n, m));
}
