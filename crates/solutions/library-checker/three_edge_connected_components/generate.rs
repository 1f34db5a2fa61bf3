use algo::generate::{Generator, multigraph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=8, 200_000), random.size(1..=14, 200_000));
    out.line((n, m));
    out.lines(multigraph(&mut random, n, m));
}
