// `circle` has a hull with many corners, and `many` has 10^5 small cases.

use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::number::floor_root;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = if random.shape() == Some("many") { 100_000 } else { random.size(1..=4, 1) };
    let reach = random.size(1..=5, 1_000_000_000) as i64;
    out.line(t);
    for _ in 0..t {
        let n = random.size(0..=8, 500_000 / t);
        out.line(n);
        for _ in 0..n {
            let (x, y) = (random.range(-reach..=reach), random.range(-reach..=reach));
            out.line(if random.shape() == Some("circle") {
                (x, y.signum() * floor_root((reach * reach - x * x) as u64, 2) as i64)
            } else {
                (x, y)
            });
        }
    }
}
