use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(0..=8, 500_000), random.size(1..=20, 500_000));
    let mut values = random.distinct(n, 0..=2 * n);
    values.sort_unstable();
    out.line((n, queries));
    out.words(values);
    out.lines((0..queries).map(|_| (random.range(0..6), random.range(1..=2 * n + 1))));
}
