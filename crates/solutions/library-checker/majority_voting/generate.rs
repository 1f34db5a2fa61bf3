// About half of the values are 7.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries) = (random.size(1..=9, 500_000), random.size(1..=14, 500_000));
    let value = |random: &mut Generator| random.range(0..=3 * n).max(n * 3 / 2) - n * 3 / 2 + 7;
    out.line((n, queries));
    out.words((0..n).map(|_| value(&mut random)));
    for _ in 0..queries {
        if random.chance(1, 2) {
            out.line((0, random.range(0..n), value(&mut random)));
        } else {
            out.line((1, random.interval(n)));
        }
    }
}
