use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries, values) =
        (random.size(1..=9, 500_000), random.size(1..=14, 500_000), -1_000_000_000..=1_000_000_000);
    out.line((n, queries));
    out.words(random.vec(n, values.clone()));
    for _ in 0..queries {
        if random.chance(1, 2) {
            out.line((0, random.interval(n), random.range(values.clone())));
        } else {
            out.line((1, random.interval(n)));
        }
    }
}
