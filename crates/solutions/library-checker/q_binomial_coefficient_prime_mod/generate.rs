use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (t, m) = (random.size(5..=9, 1_000_000), random.size(13..=13, 998_244_353));
    out.line((t, m, random.range(0..m)));
    out.lines((0..t).map(|_| random.vec(2, 0..m.min(10_000_000))));
}
