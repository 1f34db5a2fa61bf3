use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let reach = random.size(1..=3, 1_000_000) as i64;
    let side = 2 * reach + 1;
    for _ in 0..2 {
        out.words(
            random
                .distinct(2, 0..side * side)
                .iter()
                .map(|at| (at / side - reach, at % side - reach)),
        );
    }
}
