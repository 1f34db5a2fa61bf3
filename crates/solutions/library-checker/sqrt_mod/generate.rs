// `twos` has the prime 7 · 2^26 + 1, which takes the most rounds.

use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::number::is_prime;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (t, top) = (random.size(1..=8, 100_000), random.size(2..=100, 1_000_000_000) as u64);
    out.line(t);
    for _ in 0..t {
        let from = if random.shape() == Some("twos") { 469_762_049 } else { random.range(2..=top) };
        let prime = (2..=from).rfind(|&p| is_prime(p)).unwrap();
        out.line((random.range(0..prime), prime));
    }
}
