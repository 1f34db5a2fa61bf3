// `path` joins a chain in order and then asks about its first vertex.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=6, 200_000), random.size(1..=12, 200_000));
    out.line((n, q));
    out.lines((0..q).map(|i| match random.shape() {
        Some("path") if i < q / 2 => (0, i, i + 1),
        Some("path") => (1, 0, random.range(0..n)),
        _ => (random.range(0..=1), random.range(0..n), random.range(0..n)),
    }));
}
