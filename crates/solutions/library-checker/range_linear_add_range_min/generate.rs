use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries, reach) = (
        random.size(1..=12, 100_000),
        random.size(1..=14, 100_000),
        random.size(1..=99, 9_999_999) as i64,
    );
    out.line((n, queries));
    out.words(random.vec(n, -reach..=reach));
    for _ in 0..queries {
        if random.chance(1, 2) {
            out.line((0, random.interval(n), random.range(-99..=99), random.range(-reach..=reach)));
        } else {
            out.line((1, random.interval(n)));
        }
    }
}
