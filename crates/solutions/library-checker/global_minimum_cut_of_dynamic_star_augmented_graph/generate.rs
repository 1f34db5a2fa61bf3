use algo::generate::{Generator, Random, simple_graph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries, most) =
        (random.size(1..=7, 4000), random.size(1..=8, 200_000), random.size(1..=30, 1_000_000_000));
    let m = random.size(0..=n * (n - 1) / 2, 4000);
    out.line((n, m, queries));
    out.words(random.vec(n, 0..=most / 3));
    out.lines(
        simple_graph(&mut random, n, m).into_iter().map(|edge| (edge, random.range(0..=most))),
    );
    out.lines((0..queries).map(|_| (random.range(0..n), random.range(0..=most / 3))));
}
