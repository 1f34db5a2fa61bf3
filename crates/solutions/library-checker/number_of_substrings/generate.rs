// A `periodic` string has long common prefixes.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=20, 500_000);
    out.line(match random.shape() {
        None => random.string(n, "ab"),
        Some("periodic") => random.string(100, "ab").repeat(n / 100),
        Some(_) => random.string(n, "abcdefghijklmnopqrstuvwxyz"),
    });
}
