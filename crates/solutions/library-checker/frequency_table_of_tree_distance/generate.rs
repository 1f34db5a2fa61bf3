// The shape is the tree's: `path` has the longest convolutions, and `star` a count above 2^32.

use algo::generate::{Generator, TreeShape, tree};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=10, 200_000);
    let shape = TreeShape::of(&mut random);
    out.line(n);
    out.lines(tree(&mut random, n, shape));
}
