use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let d = random.size(1..=30, 100_000);
    let k = if random.shape().is_some() { 10u64.pow(18) } else { random.range(0..200) };
    out.line((d, k));
    out.lines([(); 2].map(|()| random.vec(d, 0..P)));
}
