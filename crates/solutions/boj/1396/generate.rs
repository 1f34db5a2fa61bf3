use algo::generate::{Generator, Random, multigraph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m, questions) =
        (random.size(2..=7, 100_000), random.size(1..=9, 100_000), random.size(1..=6, 100_000));
    out.line((n, m));
    let edges = multigraph(&mut random, n, m).into_iter().zip(random.distinct(m, 1..=1_000_000));
    out.lines(edges.map(|((a, b), weight)| (a + 1, b + 1, weight)));
    out.line(questions);
    out.lines((0..questions).map(|_| random.distinct(2, 1..=n)));
}
