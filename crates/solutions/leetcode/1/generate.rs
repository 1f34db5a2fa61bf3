// Exactly one pair may reach the target. Here it is the only two numbers that are 1 modulo 4; the
// others are multiples of 4.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let n = random.size(2..=8, 10_000);
    let reach = random.size(1..=10, 100_000_000) as i32;
    let mut nums: Vec<i32> =
        (0..n).map(|index| 4 * random.range(-reach..=reach) + i32::from(index < 2)).collect();
    let target = nums[0] + nums[1];
    random.shuffle(&mut nums);
    println!("{nums:?}\n{target}");
}
