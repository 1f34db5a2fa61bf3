use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (t, top) = (random.size(1..=8, 100_000), random.size(1..=50, 1_000_000_000));
    out.line(t);
    for _ in 0..t {
        let (n, m) = (random.range(1..=top), random.range(1..=top));
        out.line((n, m, random.range(0..m), random.range(0..m)));
    }
}
