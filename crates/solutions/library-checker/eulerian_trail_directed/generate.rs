// The edges are those of one walk, shuffled. `max` is one such graph; in `many` and in small
// inputs, half of the graphs have one edge bent elsewhere.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let many = random.shape() == Some("many");
    let cases = random.size(1..=3, if many { 100_000 } else { 1 });
    out.line(cases);
    for _ in 0..cases {
        let (n, m) = (random.size(1..=4, 200_000 / cases), random.size(0..=6, 200_000 / cases));
        let walk = random.vec(m + 1, 0..n);
        let mut edges: Vec<_> = walk.windows(2).map(|step| (step[0], step[1])).collect();
        random.shuffle(&mut edges);
        if m > 0 && random.shape() != Some("max") && random.chance(1, 2) {
            edges[0].1 = random.range(0..n);
        }
        out.line((n, m));
        out.lines(edges);
    }
}
