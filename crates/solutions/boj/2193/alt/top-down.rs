// Pinary numbers, by memoised recursion.
//
// A pinary number of three digits or more is a shorter one followed by 0 or by 01, so
// S(n) = S(n-1) + S(n-2), with S(1) = S(2) = 1. Each value is worked out once: O(N).

use algo::dp::Memo;
use algo::io::Input;

fn main() {
    let mut count = Memo::new(|count, n: u32| match n {
        1 | 2 => 1u64,
        _ => count(n - 1) + count(n - 2),
    });
    println!("{}", count.get(Input::stdin().read()));
}
