// At full size, one segment rises and one falls, so they cross.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let reach = random.size(1..=3, 1_000_000) as i64;
    let side = 2 * reach + 1;
    for slope in [1, -1] {
        if random.shape().is_some() {
            out.words(
                [-1, 1].map(|end| (end * random.range(reach - 999..=reach), end * slope * reach)),
            );
        } else {
            out.words(
                random
                    .distinct(2, 0..side * side)
                    .iter()
                    .map(|at| (at / side - reach, at % side - reach)),
            );
        }
    }
}
