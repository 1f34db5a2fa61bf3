use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = random.size(3..=7, 1_000_000);
    out.line(t);
    for _ in 0..t {
        out.line(random.vec(2, 0..=u64::MAX));
    }
}
