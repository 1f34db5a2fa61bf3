// Square-free: by inclusion and exclusion, there are Σ μ(d) ⌊x / d²⌋ square-free numbers up to x.
// More than half of all numbers are, so search up to 2K. O(√K log K).

use algo::io::Input;
use algo::number::{FactorSieve, floor_root};
use algo::search::first_true;

fn main() {
    let mut input = Input::stdin();
    let k: i64 = input.read();
    let mobius = FactorSieve::up_to(floor_root(2 * k as u64, 2) as usize).mobius();
    let count = |x: i64| -> i64 {
        (1..).zip(&mobius[1..]).map(|(d, &sign)| i64::from(sign) * (x / (d * d))).sum()
    };
    println!("{}", first_true(1..=2 * k, |x| count(x) >= k).unwrap());
}
