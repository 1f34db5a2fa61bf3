// At full size there are fewer equations than unknowns, so there is a kernel.

use algo::generate::Generator;
use algo::io::Output;
use library_checker::random_bits;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=6, 4000), random.size(1..=6, 4096));
    out.line((n, m));
    out.line(random_bits(&mut random, n, m));
    out.line(random_bits(&mut random, 1, n));
}
