use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries, kinds) =
        (random.size(1..=12, 200_000), random.size(1..=14, 200_000), random.size(1..=3, 20));
    out.line((n, queries));
    out.words(random.vec(n, 0..kinds));
    for _ in 0..queries {
        let (l, r) = random.interval(n);
        if random.chance(1, 2) {
            out.line((0, l, random.range(0..kinds)));
        } else {
            out.line((1, l, r, random.range(0..=kinds)));
        }
    }
}
