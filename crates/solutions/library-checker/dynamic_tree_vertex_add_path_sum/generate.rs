// The shape is the first tree's. Under hidden labels each parent stays below its child, so a
// subtree that is cut off can hang from any lesser vertex; in `path` a near one, to keep the tree
// deep.

use algo::generate::{Generator, Random, TreeShape, parents};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=7, 200_000), random.size(1..=14, 200_000));
    let (shape, labels) = (TreeShape::of(&mut random), random.permutation(n));
    let mut parent_of = parents(&mut random, n, shape);
    let reach = if random.shape() == Some("path") { 3 } else { n };
    out.line((n, q));
    out.words(random.vec(n, 0..=1_000_000_000));
    out.lines((1..n).map(|v| (labels[parent_of[v - 1]], labels[v])));
    for _ in 0..q {
        match (random.range(0..3), random.range(0..n)) {
            (0, v) if v > 0 => {
                let new = random.range(v.saturating_sub(reach)..v);
                let old = std::mem::replace(&mut parent_of[v - 1], new);
                out.line((0, [v, old, new, v].map(|v| labels[v])));
            }
            (1, p) => out.line((1, p, random.range(0..=1_000_000_000))),
            (_, u) => out.line((2, u, random.range(0..n))),
        }
    }
}
