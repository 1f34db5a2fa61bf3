// At full size, the edges of one walk.

use algo::generate::{Generator, Random, multigraph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=5, 200_000), random.size(0..=7, 200_000));
    let mut edges = match random.shape() {
        Some(_) => random.vec(m + 1, 0..n).windows(2).map(|step| (step[0], step[1])).collect(),
        None => multigraph(&mut random, n, m),
    };
    random.shuffle(&mut edges);
    out.line(1);
    out.line((n, m));
    out.lines(edges);
}
