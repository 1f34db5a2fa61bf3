use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (queries, mut len) = (random.size(1..=40, 500_000), 0);
    out.line(queries);
    for _ in 0..queries {
        if len > 0 && random.chance(1, 3) {
            len -= 1;
            out.line(random.range(2..4));
        } else {
            len += 1;
            out.line((random.range(0..2), random.string(1, "aab")));
        }
    }
}
