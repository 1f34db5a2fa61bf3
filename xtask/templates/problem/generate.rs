// Prints one input: a small one for `stress`, and one of full size for `[generated]` and `compare`.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();

    let n = random.size(1..=8, 200_000);
    out.line(n);
    out.words(random.vec(n, 1..=100));
}
