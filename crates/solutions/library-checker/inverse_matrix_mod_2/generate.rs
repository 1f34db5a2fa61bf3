use algo::generate::{Generator, Random};
use algo::io::Output;
use library_checker::invertible_bits;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=6, 4096);
    out.line(n);
    if random.shape().is_some() {
        out.line(invertible_bits(&mut random, n));
    } else {
        out.lines((0..n).map(|_| random.string(n, "01")));
    }
}
