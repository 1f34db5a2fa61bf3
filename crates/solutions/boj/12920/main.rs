// Plain knapsack 2: bundles of 1, 2, 4, .. copies make up any count, and each bundle is one item of
// a 0/1 knapsack. O(N M log K).

use algo::dp::knapsack;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, capacity): (usize, usize) = input.read();
    println!("{}", knapsack::<u64>(capacity, input.vec(n))[capacity]);
}
