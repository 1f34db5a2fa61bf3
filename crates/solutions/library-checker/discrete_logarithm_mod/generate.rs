use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = random.size(1..=8, 100);
    out.line(t);
    for _ in 0..t {
        let modulus = random.size(1..=200, 999_999_937);
        out.line((random.range(0..modulus), random.range(0..modulus), modulus));
    }
}
