use algo::generate::{Generator, Random, TreeShape, tree};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries, shape) =
        (random.size(1..=9, 100_000), random.size(1..=14, 200_000), TreeShape::of(&mut random));
    let (values, farthest) =
        (-1_000_000_000..=1_000_000_000, if random.shape() == Some("max") { 40 } else { n });
    out.line((n, queries));
    out.words(random.vec(n, values.clone()));
    out.lines(tree(&mut random, n, shape));
    for vertex in random.vec(queries, 0..n) {
        if random.chance(1, 2) {
            out.line((0, vertex, random.interval(farthest), random.range(values.clone())));
        } else {
            out.line((1, vertex));
        }
    }
}
