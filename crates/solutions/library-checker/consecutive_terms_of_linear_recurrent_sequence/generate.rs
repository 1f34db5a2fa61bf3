use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (d, count) = (random.size(1..=4, 100_000), random.size(1..=5, 500_000));
    out.line((d, random.range(0..=10u64.pow(18)), count));
    out.line(random.vec(d, 0..P));
    out.line(random.vec(d, 0..P));
}
