// The square-free numbers up to N.
//
// Sum μ(d) · (N / d²). The large d go in groups, by Mertens' function. O(N^(2/5) log log N).

use algo::io::{Input, Output};
use algo::number::count_squarefree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    out.line(count_squarefree(input.read()));
}
