// The transform has its full length, 2^25. But most coefficients are 0 and one side is shorter,
// which keeps the output within the 64 MB that a case with no answer may print.

use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=60, 1 << 24), random.size(1..=60, 1 << 22));
    out.line((n, m));
    for len in [n, m] {
        let mut coefficients = vec![0; len];
        for _ in 0..len.min(1000) {
            coefficients[random.range(0..len)] = random.range(0..P);
        }
        out.line(coefficients);
    }
}
