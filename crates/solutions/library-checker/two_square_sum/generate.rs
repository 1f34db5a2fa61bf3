use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = random.size(3..=7, 100);
    out.line(t);
    for _ in 0..t {
        let top = random.size(1..=12, 700_000_000) as u64;
        out.line(random.range(0..=top).pow(2) + random.range(0..=top).pow(2));
    }
}
