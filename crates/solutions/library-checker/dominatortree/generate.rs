// A deep tree from vertex 0, and other edges at random.

use algo::generate::{Generator, TreeShape, multigraph, parents};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, more) = (random.size(1..=10, 150_000), random.size(0..=6, 50_000));
    out.line((n, n - 1 + more, random.size(0..n, 0)));
    out.lines(parents(&mut random, n, TreeShape::Deep).into_iter().zip(1..));
    out.lines(multigraph(&mut random, n, more));
}
