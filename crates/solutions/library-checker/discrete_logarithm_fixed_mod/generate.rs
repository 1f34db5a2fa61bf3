use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(3..=9, 1_000_000);
    let (prime, root) = if random.shape().is_some() { (P, 3) } else { (10_007, 5) };
    out.line((prime, root, n));
    out.lines(random.vec(n, 1..prime));
}
