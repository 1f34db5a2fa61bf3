// `rising` keeps every value of a window in the queue.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, reach) = (random.size(1..=12, 5_000_000), random.size(1..=5, 1_000_000_000) as i32);
    out.line((n, random.size(1..=n, n / 2)));
    match random.shape() {
        Some("rising") => out.words((-reach..).take(n)),
        _ => out.words(random.vec(n, -reach..=reach)),
    }
}
