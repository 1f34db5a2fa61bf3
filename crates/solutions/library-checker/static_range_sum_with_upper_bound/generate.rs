use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries, most) = (
        random.size(1..=12, 500_000),
        random.size(1..=9, 500_000),
        random.size(1..=9, 1_000_000_000),
    );
    out.line((n, queries));
    out.words(random.vec(n, 0..=most));
    out.lines((0..queries).map(|_| (random.interval(n), random.range(0..=most))));
}
