// The shape is the tree's.

use algo::generate::{Generator, Random, TreeShape, tree};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, top) = (random.size(1..=8, 500_000), random.size(1..=9, 1_000_000_000));
    let shape = TreeShape::of(&mut random);
    out.line(n);
    for edge in tree(&mut random, n, shape) {
        out.line((edge, random.range(1..=top)));
    }
}
