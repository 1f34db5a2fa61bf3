use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::number::is_prime;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = random.size(3..=7, 100);
    out.line(t);
    for _ in 0..t {
        let top = random.size(2..=500, 10usize.pow(18)) as u64;
        out.line((2..=random.range(2..=top)).rfind(|&p| is_prime(p)).unwrap());
    }
}
