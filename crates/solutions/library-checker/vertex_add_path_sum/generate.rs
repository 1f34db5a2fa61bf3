// The shape is the tree's: `path` is the deepest, and `binary` has the most light edges.

use algo::generate::{Generator, Random, TreeShape, tree};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=8, 500_000), random.size(1..=12, 500_000));
    let shape = TreeShape::of(&mut random);
    out.line((n, q));
    out.words(random.vec(n, 0..=1_000_000_000));
    out.lines(tree(&mut random, n, shape));
    for _ in 0..q {
        if random.chance(1, 2) {
            out.line((0, random.range(0..n), random.range(0..=1_000_000_000)));
        } else {
            out.line((1, random.vec(2, 0..n)));
        }
    }
}
