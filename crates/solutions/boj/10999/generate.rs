// The first values take half of the room in an `i64` sum, and the additions the other half.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=8, 1_000_000);
    let (m, k) = (random.size(1..=5, 10_000), random.size(1..=5, 10_000));
    let top = i64::MAX / 2 / n as i64;
    out.line((n, m, k));
    out.lines(random.vec(n, -top..=top));
    for turn in random.permutation(m + k) {
        let (start, end) = random.interval(n);
        if turn < m {
            out.line((1, start + 1, end, random.range(-top..=top) / m as i64));
        } else {
            out.line((2, start + 1, end));
        }
    }
}
