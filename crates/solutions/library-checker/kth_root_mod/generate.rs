use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::number::{is_prime, pow_mod};

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = random.size(3..=7, 5000);
    out.line(t);
    for _ in 0..t {
        let top = random.size(3..=100, 1_000_000_000) as u64;
        let prime = (2..=random.range(2..=top)).rfind(|&p| is_prime(p)).unwrap();
        let k = random.range(0..=top);
        out.line((k, pow_mod(random.range(0..prime), k / random.range(1..=2), prime), prime));
    }
}
