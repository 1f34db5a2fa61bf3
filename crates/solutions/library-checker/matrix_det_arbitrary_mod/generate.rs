use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, modulus) = (random.size(0..=5, 500), random.size(2..=36, 1_000_000_000));
    out.line((n, modulus));
    out.lines((0..n).map(|_| random.vec(n, 0..modulus)));
}
