use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=12, 500_000);
    out.line(n);
    out.line(random.vec(n, 0..=n / 3));
}
