use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = if random.shape() == Some("dense") { 800 } else { random.size(2..=6, 300_000) };
    let m = random.size(1..=12, 300_000);
    out.line((n, m));
    out.lines((0..m).map(|_| random.distinct(2, 0..n)));
}
