use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let top = random.size(1..=100, 1_000_000_000);
    out.line(random.vec(2, 0..=top));
}
