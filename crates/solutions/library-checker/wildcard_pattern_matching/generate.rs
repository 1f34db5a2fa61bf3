// The pattern has few letters, so that it often matches.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=14, 524_288);
    let mut pattern = vec![b'*'; random.size(1..=n, n / 2)];
    for at in random.vec(4, 0..pattern.len()) {
        pattern[at] = *random.pick(b"az");
    }
    out.line(random.string(n, "az*"));
    out.line(pattern);
}
