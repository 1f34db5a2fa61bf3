use algo::generate::{Generator, Random, TreeShape, multigraph, tree};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, more, most) =
        (random.size(1..=7, 100), random.size(0..=7, 901), random.size(1..=12, 1_000_000_000));
    let edges =
        [tree(&mut random, n, TreeShape::Random), multigraph(&mut random, n, more)].concat();
    out.line((n, edges.len()));
    out.lines(edges.into_iter().map(|edge| (edge, random.range(1..=most))));
    let count = random.size(1..=n, 12);
    let mut terminals = random.distinct(count, 0..n);
    terminals.sort_unstable();
    out.line(count);
    out.words(terminals);
}
