// Pinary numbers, by a matrix power.
//
// Entry (a, b) of the matrix says whether digit b may follow digit a. Its power N - 1 counts the
// ways to go on for N - 1 digits, and a pinary number starts from 1. O(log N).

use algo::io::Input;
use algo::matrix::Matrix;

fn main() {
    let n: u64 = Input::stdin().read();
    let ways = Matrix::from_rows([[1u64, 1], [1, 0]]).pow(n - 1);
    println!("{}", ways[(1, 0)] + ways[(1, 1)]);
}
