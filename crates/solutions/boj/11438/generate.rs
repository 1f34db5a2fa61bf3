// The shape is the tree's.

use algo::generate::{Generator, Random, TreeShape, tree};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(2..=10, 100_000), random.size(1..=8, 100_000));
    let shape = TreeShape::of(&mut random);
    out.line(n);
    out.lines(tree(&mut random, n, shape).into_iter().map(|(a, b)| (a + 1, b + 1)));
    out.line(m);
    out.lines((0..m).map(|_| random.vec(2, 1..=n)));
}
