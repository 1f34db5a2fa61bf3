// Couples: each single man proposes to the best woman whom he has not asked, and she keeps the best
// so far. No pair then prefers each other: Gale and Shapley. O(N²).

use algo::flow::stable_matching;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let [men, women] = [(); 2].map(|()| (0..n).map(|_| input.one_based_vec(n)).collect::<Vec<_>>());
    out.lines(stable_matching(&men, &women).into_iter().map(|wife| wife.unwrap() + 1));
}
