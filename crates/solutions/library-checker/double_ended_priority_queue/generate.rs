// Insertions, and pops that never meet an empty heap.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (mut len, q) = (random.size(0..=6, 500_000), random.size(1..=12, 500_000));
    let top = random.size(1..=9, 1_000_000_000) as i32;
    out.line((len, q));
    out.words(random.vec(len, -top..=top));
    for _ in 0..q {
        if len == 0 || random.chance(1, 3) {
            out.line((0, random.range(-top..=top)));
            len += 1;
        } else {
            out.line(random.range(1..=2));
            len -= 1;
        }
    }
}
