// `max` mixes the five kinds. `reversals` has only the slowest, and `front` only inserts at index
// 0.

use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (mut len, q) = (random.size(1..=6, 500_000), random.size(1..=16, 500_000));
    out.line((len, q));
    out.words(random.vec(len, 0..P));
    for _ in 0..q {
        let front = random.shape() == Some("front");
        let kind = if random.shape() == Some("reversals") { 2 } else { random.range(0..5) };
        if kind == 0 || len == 0 || front {
            out.line((0, if front { 0 } else { random.range(0..=len) }, random.range(0..P)));
            len += 1;
        } else if kind == 1 {
            out.line((1, random.range(0..len)));
            len -= 1;
        } else {
            out.line((kind, random.interval(len), random.vec(if kind == 3 { 2 } else { 0 }, 0..P)));
        }
    }
}
