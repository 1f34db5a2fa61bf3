// BOJ sequence 1: the least cost as a function of the last B is convex. Each step allows any B
// above the one before, and adds |B - A|: the slope trick. O(N log N).

use algo::dp::SlopeTrick;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let mut cost = SlopeTrick::new();
    for _ in 0..input.read() {
        cost.prefix_min();
        cost.slide(1..=1);
        cost.add_abs(input.read());
    }
    println!("{}", cost.min());
}
