use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=9, 100);
    let p = if random.shape().is_some() { P } else { *random.pick(&[2, 3, 5]) };
    out.line((n, p));
    out.line((random.vec(n, 0..p), 1));
}
