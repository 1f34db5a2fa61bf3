use algo::generate::{Generator, Random, TreeShape, tree};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(2..=9, 100_000), random.size(1..=20, 100_000));
    let shape = TreeShape::of(&mut random);
    out.line(n);
    out.lines(tree(&mut random, n, shape).into_iter().map(|(u, v)| (u + 1, v + 1)));
    out.line(queries);
    out.lines((0..queries).map(|_| (random.range(1..=2), random.range(1..=n))));
}
