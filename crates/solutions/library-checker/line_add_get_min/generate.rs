// `parabola` has tangents of one parabola, so that every line is the lowest somewhere.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=4, 200_000), random.size(1..=12, 200_000));
    let top = random.size(1..=9, 1_000_000_000) as i64;
    let line = |random: &mut Generator| {
        let a = random.range(-top..=top);
        let tangent = random.shape() == Some("parabola");
        (a, if tangent { a * a / 2 } else { random.range(-top * top..=top * top) })
    };
    out.line((n, q));
    out.lines((0..n).map(|_| line(&mut random)));
    for _ in 0..q {
        if random.chance(1, 2) {
            out.line((0, line(&mut random)));
        } else {
            out.line((1, random.range(-top..=top)));
        }
    }
}
