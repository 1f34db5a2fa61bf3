use algo::generate::{Generator, multigraph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=9, 500_000), random.size(0..=6, 500_000));
    out.line((n, m));
    match random.shape() {
        Some("ring") => out.lines((0..n).map(|v| (v, (v + 1) % n))),
        _ => out.lines(multigraph(&mut random, n, m)),
    }
}
