// `deep` first builds, in one line of versions, the tallest tree that union by rank allows.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, q) = (random.size(1..=5, 200_000), random.size(1..=12, 200_000));
    let joined: usize = if random.shape() == Some("deep") { 1 << 17 } else { 1 };
    out.line((n, q));
    let mut versions = vec![-1];
    for width in (0..joined.ilog2()).map(|k| 1 << k) {
        for u in (0..joined).step_by(2 * width) {
            out.line((0, versions[0], u, u + width));
            versions[0] += 1;
        }
    }
    for i in joined - 1..q {
        let recent = &versions[versions.len().saturating_sub(5)..];
        let (kind, k) = (random.range(0..=1), *random.pick(recent));
        out.line((kind, k, random.range(0..n), random.range(0..n)));
        if kind == 0 {
            versions.push(i as isize);
        }
    }
}
