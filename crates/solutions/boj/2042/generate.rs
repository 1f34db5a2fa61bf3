// Values are as large as they can be while every sum fits `i64`.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=8, 1_000_000);
    let (m, k, top) = (random.size(1..=5, 10_000), random.size(1..=5, 10_000), i64::MAX / n as i64);
    out.line((n, m, k));
    out.lines(random.vec(n, -top..=top));
    for turn in random.permutation(m + k) {
        if turn < m {
            out.line((1, random.range(1..=n), random.range(-top..=top)));
        } else {
            let (start, end) = random.interval(n);
            out.line((2, start + 1, end));
        }
    }
}
