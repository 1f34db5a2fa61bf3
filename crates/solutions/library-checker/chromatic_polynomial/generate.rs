use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(2..=8, 20), random.size(0..=12, 70));
    out.line((n, m));
    out.lines((0..m).map(|_| random.distinct(2, 0..n)));
}
