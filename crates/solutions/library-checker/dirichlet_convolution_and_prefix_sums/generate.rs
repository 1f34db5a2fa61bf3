use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::number::quotients;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=200, 1_000_000_000_000) as u64;
    out.lines([1, n]);
    for _ in 0..2 {
        out.words(quotients(n).map(|_| random.range(1..P)));
    }
}
