// Range sums 5: a rectangle is four sums that start at the top left corner, by inclusion and
// exclusion. O(N² + M).

use algo::algebra::Sum;
use algo::io::{Output, input, read_value};
use algo::structures::PrefixSums2d;

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, queries: usize }
    let sums = PrefixSums2d::<Sum<u32>>::from_rows((0..n).map(|_| read_value!([u32; n])));
    for _ in 0..queries {
        input! { top: Usize1, left: Usize1, bottom: Usize1, right: Usize1 }
        out.line(sums.fold(top..=bottom, left..=right));
    }
}
