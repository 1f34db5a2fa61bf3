// Static RMQ: a range is the end of one block, some whole blocks and the start of another. The
// minima of the first and last are stored, and a sparse table has the middle. O(N + Q).

use algo::algebra::Min;
use algo::io::{Input, Output};
use algo::structures::SparseTable;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let minima = SparseTable::<Min<u32>>::from_vec(input.vec(n));
    for _ in 0..q {
        let (l, r) = input.read::<(usize, usize)>();
        out.line(minima.fold(l..r));
    }
}
