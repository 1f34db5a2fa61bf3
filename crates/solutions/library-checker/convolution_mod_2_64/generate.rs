use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=4, 524_288), random.size(1..=4, 524_288));
    out.line((n, m));
    out.line(random.vec(n, 0..=u64::MAX));
    out.line(random.vec(m, 0..=u64::MAX));
}
