// `digits` draws each number's length first, so that no branch on it can be predicted.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let cases = random.size(1..=8, 1_000_000);
    out.line(cases);
    for _ in 0..cases {
        out.line([(); 2].map(|()| {
            let digits = if random.shape() == Some("max") { 18 } else { random.range(0..=18) };
            random.range(0..=10u64.pow(digits))
        }));
    }
}
