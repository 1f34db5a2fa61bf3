// `colliding` has keys that agree in their low 32 bits, which defeats a hash that only multiplies.

use algo::generate::{Generator, Random};
use algo::io::Output;

const TOP: u64 = 1_000_000_000_000_000_000;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let q = random.size(1..=12, 1_000_000);
    let keys = match random.shape() {
        Some("colliding") => (0..q as u64).map(|i| i << 32).collect(),
        Some(_) => random.vec(q, 0..=TOP),
        None => random.vec(3, 0..=TOP),
    };
    out.line(q);
    for _ in 0..q {
        let key = *random.pick(&keys);
        if random.chance(2, 3) {
            out.line((0, key, random.range(0..=TOP)));
        } else {
            out.line((1, key));
        }
    }
}
