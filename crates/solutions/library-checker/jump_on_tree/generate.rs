// The shape is the tree's. The number of steps is often short enough to stay on the path.

use algo::generate::{Generator, Random, TreeShape, tree};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(2..=8, 500_000), random.size(1..=10, 500_000));
    let shape = TreeShape::of(&mut random);
    out.line((n, q));
    out.lines(tree(&mut random, n, shape));
    for _ in 0..q {
        let end = *random.pick(&[n, n.min(30), n.min(3)]);
        out.line((random.vec(2, 0..n), random.range(0..end)));
    }
}
