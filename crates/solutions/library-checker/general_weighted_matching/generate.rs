use algo::generate::{Generator, Random, simple_graph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, most) = (random.size(1..=12, 500), random.size(1..=20, 1_000_000));
    let m = random.size(0..=n * (n - 1) / 2, n * (n - 1) / 2);
    out.line((n, m));
    out.lines(
        simple_graph(&mut random, n, m).into_iter().map(|edge| (edge, random.range(1..=most))),
    );
}
