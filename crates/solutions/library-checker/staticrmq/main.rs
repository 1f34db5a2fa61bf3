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
    // With no printing between them, the processor overlaps one query with the next.
    let answers: Vec<_> =
        (0..q).map(|_| minima.fold(input.read::<usize>()..input.read())).collect();
    out.lines(answers);
}
