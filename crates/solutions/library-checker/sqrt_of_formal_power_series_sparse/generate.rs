use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(5..=12, 1_000_000);
    let k = random.size(1..=3, 9);
    let mut degrees = random.distinct(k, 1..n.min(1000));
    degrees.sort_unstable();
    out.line((n, k + 1));
    out.line((0, 9));
    for degree in degrees {
        out.line((degree, random.range(1..P)));
    }
}
