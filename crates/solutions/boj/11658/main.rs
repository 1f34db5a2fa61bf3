// Range sums 3: a Fenwick tree over the rows, each of whose entries is a Fenwick tree over the
// columns. O(N² + M log² N).

use algo::algebra::Sum;
use algo::io::{Output, input, read_value};
use algo::structures::FenwickTree2d;

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, queries: usize, table: [[i32; n]; n] }
    let mut sums = FenwickTree2d::<Sum<i32>>::from_rows(table);
    for _ in 0..queries {
        input! { kind: u8, top: Usize1, left: Usize1 }
        if kind == 0 {
            sums.set(top, left, read_value!(i32));
        } else {
            input! { bottom: Usize1, right: Usize1 }
            out.line(sums.fold(top..=bottom, left..=right));
        }
    }
}
