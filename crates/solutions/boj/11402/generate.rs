// At full size no digit of K passes that of N, so the answer is not 0.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=100, 10usize.pow(18));
    if random.shape().is_some() {
        let k: usize = (0..6)
            .map(|i| 1999usize.pow(i))
            .map(|place| random.range(0..=n / place % 1999) * place)
            .sum();
        out.line((n, k, 1999));
    } else {
        out.line((n, random.range(0..=n), random.pick(&[2, 3, 5, 7, 13, 101])));
    }
}
