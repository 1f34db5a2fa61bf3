// Rectangle Sum: with the points in order of x, a rectangle is a range of them with y in a range.
// A wavelet matrix on y cuts that into O(log N) runs, whose weights it sums. O((N + Q) log² N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::RectangleSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let sums = RectangleSums::<u32, Sum<u64>>::from_vec(input.vec(n));
    for _ in 0..q {
        let (l, d, r, u) = input.read::<(u32, u32, u32, u32)>();
        out.line(sums.fold(l..r, d..u));
    }
}
