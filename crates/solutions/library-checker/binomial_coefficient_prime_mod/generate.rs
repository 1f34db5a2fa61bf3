use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::number::is_prime;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (t, top) = (random.size(1..=8, 1_000_000), random.size(2..=60, 1 << 30) as u64);
    let prime = (2..=top).rfind(|&p| is_prime(p)).unwrap();
    out.line((t, prime));
    out.lines((0..t).map(|_| random.vec(2, 0..prime.min(10_000_000))));
}
