// Couples: each single man proposes to the best woman whom he has not asked, and she keeps the best
// so far. No pair then prefers each other: Gale and Shapley. O(N²).

use algo::flow::stable_matching;
use algo::io::{Output, input};

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, men: [[Usize1; n]; n], women: [[Usize1; n]; n] }
    out.lines(stable_matching(&men, &women).into_iter().map(|wife| wife.unwrap() + 1));
}
