// A+B - 4: no count is given, so add pairs until only blanks are left. O(the input's length).

use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    while !input.is_end() {
        let (a, b) = input.read::<(u32, u32)>();
        out.line(a + b);
    }
}
