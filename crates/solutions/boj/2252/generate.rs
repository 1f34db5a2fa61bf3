// Comparisons that agree with one hidden order.

use algo::generate::{Generator, dag};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(2..=7, 32_000);
    let m = random.size(1..=n * (n - 1) / 2, 100_000);
    out.line((n, m));
    out.lines(dag(&mut random, n, m).into_iter().map(|(a, b)| (a + 1, b + 1)));
}
