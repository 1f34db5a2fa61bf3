use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let cases = random.size(1..=2, 4);
    out.line(cases);
    for _ in 0..cases {
        let (files, most) = (random.size(3..=9, 5000), random.size(1..=20, 10_000));
        let least = if random.shape() == Some("equal") { most } else { 1 };
        out.line(files);
        out.words(random.vec(files, least..=most));
    }
}
