use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, t) = (random.size(1..=9, 1_000_000), random.size(1..=9, 500_000));
    out.line((n, t));
    out.line(random.vec(n, 1..=t));
}
