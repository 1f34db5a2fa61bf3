// `ascending` makes the tree a path.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=9, 1_000_000);
    let mut values = random.distinct(n, 0..=1_000_000_000);
    if random.shape() == Some("ascending") {
        values.sort_unstable();
    }
    out.line(n);
    out.words(values);
}
