// Most claims are true of some hidden values, so that many that close a cycle are kept.

use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=5, 200_000), random.size(1..=12, 200_000));
    let hidden = random.vec(n, 0..P);
    out.line((n, q));
    for _ in 0..q {
        let (u, v) = (random.range(0..n), random.range(0..n));
        match random.range(0..8) {
            0..=4 => out.line((0, u, v, (hidden[u] + P - hidden[v]) % P)),
            5 => out.line((0, u, v, random.range(0..P))),
            _ => out.line((1, u, v)),
        }
    }
}
