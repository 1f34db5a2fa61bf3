// Each query builds on one of the last few versions.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (queries, mut lens) = (random.size(1..=20, 500_000), vec![0]);
    out.line(queries);
    for i in 0..queries {
        let old = random.range(i.saturating_sub(3)..=i);
        if lens[old] > 0 && random.chance(1, 3) {
            lens.push(lens[old] - 1);
            out.line((1, old as i32 - 1));
        } else {
            lens.push(lens[old] + 1);
            out.line((0, old as i32 - 1, random.range(0..=1_000_000_000)));
        }
    }
}
