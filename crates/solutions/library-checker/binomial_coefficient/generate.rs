use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = random.size(5..=9, 200_000);
    out.line((t, random.size(1..=100, 4 * 243 * 997)));
    for _ in 0..t {
        let n = random.size(0..=60, 10usize.pow(18)) / random.range(1..=9);
        let k = random.range(0..=n) >> random.size(0..=0, 40);
        out.line((n, k));
    }
}
