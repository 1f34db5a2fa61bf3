use algo::generate::{Generator, Random};
use algo::io::Output;
use std::cmp::Reverse;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, most) = (random.size(1..=8, 1_000_000), random.size(1..=20, 2_000_000_000));
    let mut values = random.vec(n, 0..=most);
    if random.shape() == Some("falling") {
        values.sort_unstable_by_key(|&value| Reverse(value));
    }
    out.line(n);
    out.words(values);
}
