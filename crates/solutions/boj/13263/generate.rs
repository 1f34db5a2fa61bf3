use algo::generate::{Generator, Random};
use algo::io::Output;
use std::cmp::Reverse;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, most) = (random.size(1..=8, 100_000), random.size(9..=40, 1_000_000_000));
    let [mut heights, mut prices] =
        [1, 0].map(|least| [vec![least], random.distinct(n - 1, least + 1..=most)].concat());
    heights.sort_unstable();
    prices.sort_unstable_by_key(|&price| Reverse(price));
    out.line(n);
    out.lines([heights, prices]);
}
