// Two multiples of one number.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = random.size(3..=7, 100_000);
    out.line(t);
    for _ in 0..t {
        let reach = random.size(1..=9, 22_000) as i64;
        let [(p, q), a, b] =
            [(); 3].map(|()| (random.range(-reach..=reach), random.range(-reach..=reach)));
        out.line([a, b].map(|(r, s)| (p * r - q * s, p * s + q * r)));
    }
}
