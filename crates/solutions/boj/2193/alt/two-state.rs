// Pinary numbers, by their last digit.
//
// D[n][d] counts those of n digits that end in d. A 0 may follow anything, a 1 only a 0:
// D[n][0] = D[n-1][0] + D[n-1][1] and D[n][1] = D[n-1][0]. The only one of one digit is 1. O(N).

use algo::io::Input;

fn main() {
    let n: usize = Input::stdin().read();
    let mut d = vec![[0u64; 2]; n + 1];
    d[1][1] = 1;
    for len in 2..=n {
        d[len][0] = d[len - 1][0] + d[len - 1][1];
        d[len][1] = d[len - 1][0];
    }
    println!("{}", d[n][0] + d[n][1]);
}
