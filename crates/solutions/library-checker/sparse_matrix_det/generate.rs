// A permutation among the entries keeps the matrix regular.

use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(2..=5, 3000);
    let mut places: Vec<usize> =
        random.permutation(n).into_iter().enumerate().map(|(i, j)| i * n + j).collect();
    places.extend(random.vec(7 * n / 3, 0..n * n));
    places.sort_unstable();
    places.dedup();
    out.line((n, places.len()));
    out.lines(places.into_iter().map(|place| (place / n, place % n, random.range(1..P))));
}
