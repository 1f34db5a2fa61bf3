// Words over three letters, so that many are anagrams.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let n = random.size(1..=8, 10_000);
    let word = |_| {
        let length = random.size(0..=3, 100);
        random.string(length, "abz")
    };
    println!("{:?}", (0..n).map(word).collect::<Vec<_>>());
}
