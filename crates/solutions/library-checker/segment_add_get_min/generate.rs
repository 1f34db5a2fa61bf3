// `parabola` has pieces of tangents of one parabola, so that few are hidden by others.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=4, 200_000), random.size(1..=12, 200_000));
    let top = random.size(1..=9, 1_000_000_000) as i64;
    let segment = |random: &mut Generator| {
        let ((l, r), a) = (random.interval(2 * top as usize), random.range(-top..=top));
        let tangent = random.shape() == Some("parabola");
        let b = if tangent { a * a / 2 } else { random.range(-top * top..=top * top) };
        (l as i64 - top, r as i64 - top, a, b)
    };
    out.line((n, q));
    out.lines((0..n).map(|_| segment(&mut random)));
    for _ in 0..q {
        if random.chance(1, 2) {
            out.line((0, segment(&mut random)));
        } else {
            out.line((1, random.range(-top..=top)));
        }
    }
}
