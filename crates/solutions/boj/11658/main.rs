// Range sums 3: a Fenwick tree over the rows, each of whose entries is a Fenwick tree over the
// columns. O(N² + M log² N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::FenwickTree2d;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut sums = FenwickTree2d::<Sum<i32>>::from_rows(input.matrix(n, n));
    for _ in 0..queries {
        let (kind, top, left) = (input.read::<u8>(), input.one_based(), input.one_based());
        if kind == 0 {
            sums.set(top, left, input.read());
        } else {
            out.line(sums.fold(top..input.read(), left..input.read()));
        }
    }
}
