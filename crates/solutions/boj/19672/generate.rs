// `alternating` makes every piece save as much as every other.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, reach) = (random.size(1..=9, 300_000), random.size(1..=5, 1_000_000_000) as i64);
    out.line((n, random.size(1..=n, 1000)));
    match random.shape() {
        Some("alternating") => out.words([reach, -reach].repeat(n / 2)),
        _ => out.words(random.vec(n, -reach..=reach)),
    }
}
