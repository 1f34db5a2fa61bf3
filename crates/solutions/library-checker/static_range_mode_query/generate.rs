use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(1..=20, 100_000), random.size(1..=9, 100_000));
    out.line((n, queries));
    out.words(random.vec(n, 0..=n / 4));
    out.lines((0..queries).map(|_| random.interval(n)));
}
