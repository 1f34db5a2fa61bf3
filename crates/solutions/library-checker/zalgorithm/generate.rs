// `same` has one letter only, so every match runs to the end.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=20, 500_000);
    out.line(match random.shape() {
        None => random.string(n, "ab"),
        Some("same") => "a".repeat(n),
        Some(_) => random.string(n, "abcdefghijklmnopqrstuvwxyz"),
    });
}
