// Prefix-Substring LCS: whether a letter of T lengthens the LCS depends only on whether the
// substring starts late enough. One table holds those thresholds. O(MN + QN), with the count
// vectorised.

use algo::io::{Input, Output};
use algo::string::SubstringLcs;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let queries = input.read();
    let table = SubstringLcs::new(&input.word(), &input.word());
    for _ in 0..queries {
        out.line(table.length(input.read(), input.read::<usize>()..input.read()));
    }
}
