use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    out.line((random.range(0..P), random.size(0..=9, 10_000_000), random.range(0..=10u64.pow(18))));
}
