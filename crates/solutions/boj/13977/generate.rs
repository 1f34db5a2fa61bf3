use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (queries, most) = (random.size(1..=5, 100_000), random.size(1..=60, 4_000_000));
    out.line(queries);
    for n in random.vec(queries, 1..=most) {
        out.line((n, random.range(0..=n)));
    }
}
