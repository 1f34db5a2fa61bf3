// LCS 6: neighbouring cells of the table differ by 0 or 1, so 64 of them are a word, and one
// addition moves that word a column on. O(nm / 64).

use algo::dp::lcs_length;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    println!("{}", lcs_length(&input.word(), &input.word()));
}
