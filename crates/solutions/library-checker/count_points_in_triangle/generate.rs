use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries, reach) = (
        random.size(1..=9, 500),
        random.size(1..=12, 1_000_000),
        random.size(1..=3, 1_000_000_000) as i64,
    );
    for len in [n, random.size(1..=20, 500)] {
        out.line(len);
        out.lines((0..len).map(|_| random.vec(2, -reach..=reach)));
    }
    out.line(queries);
    out.lines((0..queries).map(|_| random.vec(3, 0..n)));
}
