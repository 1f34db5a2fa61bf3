// Two sorted arrays, of which one may be empty.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let first = random.size(0..=6, 1000);
    let second = random.size(usize::from(first == 0)..=6, 1000);
    let reach = random.size(1..=10, 1_000_000) as i32;
    for length in [first, second] {
        let mut nums = random.vec(length, -reach..=reach);
        nums.sort_unstable();
        println!("{nums:?}");
    }
}
