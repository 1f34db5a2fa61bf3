use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, most) = (random.size(1..=7, 100_000), random.size(1..=200, 10usize.pow(18)));
    out.line(n);
    out.words(random.vec(n, 1..=most));
}
