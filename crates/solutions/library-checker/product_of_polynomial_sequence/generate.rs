use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(0..=4, 500_000);
    out.line(n);
    for _ in 0..n {
        let degree = random.size(0..=2, 1);
        out.line((degree, random.vec(degree + 1, 1..P)));
    }
}
