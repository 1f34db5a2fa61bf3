// `many` has the most cases, and `short` the longest divisor that long division is used for.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (t, lengths) = match random.shape() {
        None => (random.range(1..=5), [random.range(1..=40), random.range(1..=25)]),
        Some("many") => (2_000_000, [1, 1]),
        Some("short") => (1, [2_000_000, 430]),
        Some(_) => (1, [2_000_000, 1_000_000]),
    };
    out.line(t);
    for _ in 0..t {
        out.line(
            lengths
                .map(|len| random.string(1, "123456789") + &random.string(len - 1, "0123456789")),
        );
    }
}
