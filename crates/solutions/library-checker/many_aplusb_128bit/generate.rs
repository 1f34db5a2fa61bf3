// Signed pairs, of any length in a small input and of the greatest in a large one.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let cases = random.size(1..=8, 500_000);
    out.line(cases);
    for _ in 0..cases {
        out.line([(); 2].map(|()| {
            let top = 10i128.pow(random.size(0..=37, 37) as u32);
            random.range(-top..=top)
        }));
    }
}
