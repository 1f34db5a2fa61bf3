use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, reach) = (random.size(1..=12, 200_000), random.size(1..=4, 10_000) as i64);
    out.line(n);
    out.lines((0..n).map(|_| random.vec(2, -reach..=reach)));
}
