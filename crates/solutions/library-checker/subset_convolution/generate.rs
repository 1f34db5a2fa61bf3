use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let bits = random.size(0..=4, 20);
    out.line(bits);
    out.lines([(); 2].map(|()| random.vec(1 << bits, 0..P)));
}
