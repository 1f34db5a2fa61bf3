// Pushes outnumber pops, so that the queue grows long.

use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (q, mut len) = (random.size(1..=16, 500_000), 0);
    out.line(q);
    for _ in 0..q {
        match random.range(0..5) {
            0 | 1 => {
                out.line((0, random.range(1..P), random.range(0..P)));
                len += 1;
            }
            2 if len > 0 => {
                out.line(1);
                len -= 1;
            }
            _ => out.line((2, random.range(0..P))),
        }
    }
}
