// `max` has many small queries, and the other shapes a few large ones.

use algo::generate::{Generator, Random, TreeShape, parents};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(2..=10, 500_000);
    let queries = if random.shape() == Some("max") { 500_000 } else { random.size(1..=4, 4) };
    let shape = TreeShape::of(&mut random);
    out.line((n, queries));
    out.words(parents(&mut random, n, shape).iter().map(|parent| parent + 1));
    for _ in 0..queries {
        let k = random.size(2..=n, 1_000_000 / queries);
        out.line((k, random.distinct(k, 1..=n)));
    }
}
