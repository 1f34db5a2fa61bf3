// In `max`, 27 is the least step that chooses no more than 10^6 primes.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=200, 500_000_000);
    let step = random.size(1..=n.min(5), 27);
    out.line((n, step, random.range(0..step)));
}
