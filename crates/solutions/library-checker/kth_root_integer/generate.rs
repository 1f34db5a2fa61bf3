use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = random.size(3..=7, 500_000);
    out.line(t);
    for _ in 0..t {
        let k = random.range(1..=8) * random.range(1..=8);
        out.line((random.range(0..=u64::MAX), k));
    }
}
