// Pinary numbers: count the N-digit binary strings that start with 1 and have no 11.
//
// Let D[n][d] count those of n digits that end in d. A 0 may follow anything, a 1 only a 0:
//
//     D[n][0] = D[n-1][0] + D[n-1][1]        D[n][1] = D[n-1][0]
//
// With S(n) = D[n][0] + D[n][1], the first says D[n][0] = S(n-1), and the second then says
// D[n][1] = D[n-1][0] = S(n-2). Their sum is the one recurrence
//
//     S(n) = S(n-1) + S(n-2),    S(0) = 0,  S(1) = 1.
//
// Work upwards and keep the last two values: O(N). S(90) is below 2^62.

use algo::io::Input;

fn main() {
    let n: u32 = Input::stdin().read();
    let (mut before, mut count) = (0u64, 1u64);
    for _ in 1..n {
        (before, count) = (count, before + count);
    }
    println!("{count}");
}
