use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = random.size(3..=7, 1000);
    out.line(t);
    for _ in 0..t {
        let top = random.size(1..=9, 1_000_000_000);
        out.line((random.vec(2, 0..=top), random.range(1..=1_000_000_000)));
    }
}
