// `nested` reverses short ranges, which leaves many intervals.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=10, 500_000);
    let mut values = random.permutation(n);
    if random.shape() == Some("nested") {
        values.sort_unstable();
        for start in random.vec(n / 4, 0..n - 9) {
            values[start..start + random.range(2..9)].reverse();
        }
    }
    out.line(n);
    out.words(values);
}
