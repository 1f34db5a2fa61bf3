use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (queries, m, n) =
        (random.size(1..=9, 500_000), random.size(1..=9, 1000), random.size(1..=9, 1000));
    out.line(queries);
    out.lines([m, n].map(|len| random.string(len, "abc")));
    out.lines((0..queries).map(|_| (random.range(0..=m), random.interval(n))));
}
