use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (t, p) = (random.size(5..=9, 200_000), random.size(7..=7, 4999) as u64);
    out.line((t, p));
    for _ in 0..t {
        let n = random.range(0..=p.pow(4));
        out.line((n, n - random.range(0..=n.min(p * p))));
    }
}
