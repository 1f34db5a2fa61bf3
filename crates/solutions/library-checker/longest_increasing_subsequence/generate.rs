// `ascending` is sorted, with a few equal values: the longest answer.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, top) = (random.size(1..=9, 500_000), random.size(0..=9, 1_000_000_000));
    let mut values = random.vec(n, 0..=top);
    if random.shape() == Some("ascending") {
        values.sort_unstable();
    }
    out.line(n);
    out.words(values);
}
