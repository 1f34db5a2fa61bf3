use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(1..=6, 1024), random.size(1..=12, 100_000));
    out.line((n, queries));
    out.lines((0..n).map(|_| random.vec(n, 1..=1000)));
    for _ in 0..queries {
        let ((top, bottom), (left, right)) = (random.interval(n), random.interval(n));
        out.line((top + 1, left + 1, bottom, right));
    }
}
