use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = 2 * random.size(1..=4, 19);
    let lower: Vec<_> = (0..n).map(|i| random.vec(i, 0..P)).collect();
    out.line(n);
    for i in 0..n {
        out.words((0..n).map(|j| if i == j { 0 } else { lower[i.max(j)][i.min(j)] }));
    }
}
