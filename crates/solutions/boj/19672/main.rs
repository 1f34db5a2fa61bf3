// Feast: the best total is concave in the number of subarrays. So charge a penalty for each one,
// solve that with two states (inside a subarray or not), and search for the penalty at which K are
// used: the Aliens trick. It minimises, so totals are negated. O(N log sum).

use algo::dp::aliens_trick;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, k) = input.read();
    let values: Vec<i64> = input.vec(n);
    let least_with = |penalty: i64| {
        let (mut best, mut inside) = (0, penalty);
        for value in &values {
            inside = inside.min(best + penalty) - value;
            best = inside.min(best);
        }
        best
    };
    let most = values.iter().filter(|&&value| value > 0).sum();
    println!("{}", -aliens_trick(k, 0..=most, least_with));
}
