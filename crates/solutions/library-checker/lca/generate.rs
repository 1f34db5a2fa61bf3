// The shape is the tree's: `path` is the deepest, and `binary` has the most light edges.

use algo::generate::{Generator, Random, TreeShape, parents};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(2..=10, 500_000), random.size(1..=8, 500_000));
    let shape = TreeShape::of(&mut random);
    out.line((n, q));
    out.words(parents(&mut random, n, shape));
    out.lines((0..q).map(|_| random.interval(n - 1)));
}
