// `many` has the most cases, and `nines` the greatest sums.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = if random.shape() == Some("many") { 200_000 } else { random.size(1..=5, 1) };
    out.line(t);
    for _ in 0..t {
        if random.shape() == Some("nines") {
            return out.line([&"9".repeat(2_000_000); 2]);
        }
        out.line([(); 2].map(|()| {
            let len = random.size(1..=30, if t == 1 { 2_000_000 } else { 9 });
            let sign = *random.pick(&["", "-"]);
            format!("{sign}{}{}", random.range(1..=9), random.string(len - 1, "0123456789"))
        }));
    }
}
