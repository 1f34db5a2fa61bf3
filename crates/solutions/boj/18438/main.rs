// LCS 5: the whole table does not fit. Hirschberg's method finds where the best path crosses the
// middle row from one row forwards and one backwards, and repeats on both halves. O(nm / 64).

use algo::dp::longest_common_subsequence;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let (a, b) = (input.word(), input.word());
    let letters: Vec<u8> = longest_common_subsequence(&a, &b).iter().map(|&(i, _)| a[i]).collect();
    println!("{}\n{}", letters.len(), String::from_utf8_lossy(&letters));
}
