use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(1..=10, 100_000), random.size(1..=8, 100_000));
    out.line(n);
    out.words(random.vec(n, -1000..=1000));
    out.line(queries);
    out.lines((0..queries).map(|_| random.interval(n)).map(|(start, end)| (start + 1, end)));
}
