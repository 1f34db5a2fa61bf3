// Run Enumerate: a run of period t holds two successive multiples of t. Extend each such pair both
// ways, by longest common prefixes. O(N log N).

use algo::io::{Input, Output};
use algo::string::runs;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let all = runs(&input.word());
    out.line(all.len());
    out.lines(all.into_iter().map(|(period, run)| (period, run.start, run.end)));
}
