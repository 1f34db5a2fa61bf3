use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = random.size(3..=7, 100_000);
    out.line(t);
    for _ in 0..t {
        let m = random.size(1..=100, 1_000_000_000);
        let n = 1 + (random.range(0..m) >> random.range(0..20));
        out.line((n, m, random.vec(2, 0..m)));
    }
}
