use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries, mut updates) = (random.size(1..=8, 100_000), random.size(1..=12, 100_000), 0);
    out.line(n);
    out.words(random.vec(n, 1..=1_000_000));
    out.line(queries);
    for _ in 0..queries {
        let (start, end) = random.interval(n);
        if random.chance(1, 2) {
            updates += 1;
            out.line((1, end, random.range(1..=1_000_000)));
        } else {
            out.line((2, random.range(0..=updates), start + 1, end));
        }
    }
}
