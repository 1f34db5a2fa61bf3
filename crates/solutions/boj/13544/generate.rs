// Each query is coded with the answer before it, so the generator has to know those.

use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::structures::WaveletMatrix;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, queries, most) = (
        random.size(1..=9, 100_000),
        random.size(1..=8, 100_000),
        random.size(1..=9, 1_000_000_000),
    );
    let values = random.vec(n, 1..=most);
    out.line(n);
    out.words(&values);
    out.line(queries);
    let (values, mut answer) = (WaveletMatrix::from_vec(values), 0);
    for _ in 0..queries {
        let ((start, end), k) = (random.interval(n), random.range(1..=most));
        out.words([start + 1, end, k].map(|plain| plain ^ answer));
        answer = values.count_within(start..end, k + 1..);
    }
}
