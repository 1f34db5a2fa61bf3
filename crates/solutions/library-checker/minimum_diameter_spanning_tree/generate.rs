use algo::generate::{Generator, Random, TreeShape, multigraph, tree};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, more, most) =
        (random.size(1..=7, 1500), random.size(0..=6, 501), random.size(1..=12, 1_000_000_000));
    let edges =
        [tree(&mut random, n, TreeShape::Random), multigraph(&mut random, n, more)].concat();
    out.line((n, edges.len()));
    out.lines(edges.into_iter().map(|edge| (edge, random.range(0..=most))));
}
