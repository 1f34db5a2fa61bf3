// The number of versions, then the first bad one, which only the judge sees.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let n = random.size(1..=20, i32::MAX as usize);
    println!("{n}\n{}", random.range(1..=n));
}
