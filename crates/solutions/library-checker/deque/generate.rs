use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (queries, mut len) = (random.size(1..=25, 500_000), 0);
    out.line(queries);
    for _ in 0..queries {
        match random.range(0..if len == 0 { 2 } else { 7 }) {
            kind @ (2 | 3) => {
                len -= 1;
                out.line(kind);
            }
            4 => out.line((4, random.range(0..len))),
            kind => {
                len += 1;
                out.line((kind % 2, random.range(0..=1_000_000_000)));
            }
        }
    }
}
