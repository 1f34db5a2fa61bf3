use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (cases, reach) = (random.size(1..=3, 2), random.size(1..=4, 1_000_000_000) as i64);
    out.line(cases);
    for _ in 0..cases {
        let n = random.size(2..=8, 250_000);
        out.line(n);
        out.lines((0..n).map(|_| random.vec(2, -reach..=reach)));
    }
}
