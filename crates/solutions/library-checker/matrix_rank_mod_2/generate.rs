// A product through fewer columns has dependent rows.

use algo::generate::{Generator, Random};
use algo::io::Output;
use library_checker::random_bits;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(0..=6, 4096), random.size(0..=6, 4096));
    let inner = random.range(n * 3 / 4..=n);
    out.line((n, m));
    out.line(&random_bits(&mut random, n, inner) * &random_bits(&mut random, inner, m));
}
