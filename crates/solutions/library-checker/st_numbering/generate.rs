// At full size, a ring with chords.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, more) = (random.size(2..=6, 150_000), random.size(0..=12, 50_000));
    let ring = (0..random.size(0..=0, n)).map(|v| vec![v, (v + 1) % n]);
    let edges: Vec<_> = ring.chain((0..more).map(|_| random.distinct(2, 0..n))).collect();
    out.line(1);
    out.line((n, edges.len(), random.distinct(2, 0..n)));
    out.lines(edges);
}
