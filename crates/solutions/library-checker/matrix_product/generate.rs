use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let [n, m, k] = [(); 3].map(|()| random.size(1..=10, 1024));
    out.line((n, m, k));
    out.lines((0..n).map(|_| random.vec(m, 0..P)));
    out.lines((0..m).map(|_| random.vec(k, 0..P)));
}
