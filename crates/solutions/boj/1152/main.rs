// Word count: split the line at its spaces. One at either end starts no word. O(the line's length).

use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    out.line(input.line().split_whitespace().count());
}
