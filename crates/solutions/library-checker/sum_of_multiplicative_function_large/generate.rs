// The shape `full` has the greatest N, 10^13. It takes five times as long as 10^12, some seconds,
// and nearly 200 MB, on the same path through the code. So the suite keeps `max`, with N = 10^12.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = random.size(3..=7, 1);
    let greatest = 10usize.pow(if random.shape() == Some("full") { 13 } else { 12 });
    out.line(t);
    for _ in 0..t {
        out.line((random.size(1..=10_000, greatest), random.vec(2, 0..469_762_049)));
    }
}
