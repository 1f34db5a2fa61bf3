use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(1..=9, 200_000), random.size(1..=14, 200_000));
    out.line((n, queries));
    out.words(random.vec(n, 0..=1_000_000_000));
    out.lines((0..queries).map(|_| (random.range(0..2), random.interval(n))));
}
