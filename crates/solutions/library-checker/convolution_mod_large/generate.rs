// The shape `full` has 2^24 random coefficients a side. Its input and its output are 330 MB each,
// far past the 64 MB that a case with no answer may print. So the suite keeps `max`, in which most
// coefficients are 0 and one side is shorter. Its transform is as long, 2^25, and needs as much
// memory.

use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let is_full = random.shape() == Some("full");
    let n = random.size(1..=60, 1 << 24);
    let m = random.size(1..=60, if is_full { 1 << 24 } else { 1 << 22 });
    out.line((n, m));
    for len in [n, m] {
        if is_full {
            out.line(random.vec(len, 0..P));
            continue;
        }
        let mut coefficients = vec![0; len];
        for _ in 0..len.min(1000) {
            coefficients[random.range(0..len)] = random.range(0..P);
        }
        out.line(coefficients);
    }
}
