use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(2..=6, 100), random.size(1..=12, 100_000));
    out.lines([n, m]);
    out.lines((0..m).map(|_| (random.distinct(2, 1..=n), random.range(1..=100_000))));
}
