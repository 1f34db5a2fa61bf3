// The ratio is a primitive root, so no point repeats.

use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(0..=7, 524_288);
    out.line((n, random.range(1..P), 3));
    out.line(random.vec(n, 0..P));
}
