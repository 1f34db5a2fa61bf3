// Range sums 5: a rectangle is four sums that start at the top left corner, by inclusion and
// exclusion. O(N² + M).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::PrefixSums2d;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let sums = PrefixSums2d::<Sum<u32>>::from_rows((0..n).map(|_| input.vec(n)));
    for _ in 0..queries {
        let (top, left) = (input.one_based(), input.one_based());
        out.line(sums.fold(top..input.read(), left..input.read()));
    }
}
