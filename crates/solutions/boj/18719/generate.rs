use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let cases = random.size(1..=2, 10);
    out.line(cases);
    for _ in 0..cases {
        let (n, most) = (random.size(1..=9, 1_000_000), random.size(1..=33, 1_000_000));
        out.line(n);
        out.words(random.vec(n, 1..=most));
    }
}
