use algo::generate::{Generator, multigraph};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = if random.shape() == Some("dense") { 400 } else { random.size(1..=4, 100_000) };
    let m = random.size(1..=12, 100_000);
    out.line((n, n, m));
    out.lines(multigraph(&mut random, n, m));
}
