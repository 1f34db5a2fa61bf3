// A sorted array with repeats.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let n = random.size(1..=10, 30_000);
    let reach = random.size(1..=4, 100) as i32;
    let mut nums = random.vec(n, -reach..=reach);
    nums.sort_unstable();
    println!("{nums:?}");
}
