// The ring 1, 2, .. is always there.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, most) = (random.size(2..=7, 16), random.size(1..=4, 1_000_000));
    out.line(n);
    for from in 0..n {
        out.words((0..n).map(|to| {
            if to == from { 0 } else { random.range(usize::from(to == (from + 1) % n)..=most) }
        }));
    }
}
