// N is a tenth of the greatest, which would take five times as long.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = random.size(3..=7, 1);
    out.line(t);
    for _ in 0..t {
        out.line((random.size(1..=10_000, 1_000_000_000_000), random.vec(2, 0..469_762_049)));
    }
}
