use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::number::primes;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = primes(random.size(2..=11, 524_288) as u64).last().unwrap() as usize;
    out.line(n);
    out.line(random.vec(n, 0..P));
    out.line(random.vec(n, 0..P));
}
