use algo::generate::{Generator, multigraph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=5, 500), random.size(0..=12, 500_000));
    out.line((n, m));
    out.lines(multigraph(&mut random, n, m));
}
