use algo::generate::{Generator, Random, multigraph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m, most) =
        (random.size(1..=5, 30_000), random.size(1..=9, 300_000), random.size(1..=9, 10_000_000));
    out.line((n, m, random.vec(2, 0..n), random.size(1..=12, 300_000)));
    out.lines(multigraph(&mut random, n, m).into_iter().map(|edge| (edge, random.range(0..=most))));
}
