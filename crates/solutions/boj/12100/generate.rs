// A small board of small tiles, so that many merge; `max` is full and 20 by 20.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let n = random.size(1..=6, 20);
    let (lowest, highest) = (random.size(0..=1, 1), random.size(1..=4, 10));
    let mut exponents = random.vec(n * n, lowest..=highest);
    if exponents.iter().all(|&exponent| exponent == 0) {
        exponents[0] = 1;
    }
    let mut out = Output::stdout();
    out.line(n);
    for row in exponents.chunks(n) {
        out.words(row.iter().map(|&exponent| if exponent == 0 { 0 } else { 1u32 << exponent }));
    }
}
