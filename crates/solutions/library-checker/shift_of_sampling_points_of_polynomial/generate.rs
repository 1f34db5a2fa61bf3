use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=6, 524_288), random.size(1..=6, 524_288));
    out.line((n, m, random.range(0..P)));
    out.line(random.vec(n, 0..P));
}
