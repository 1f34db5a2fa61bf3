// Hangul 2: the syllables are consecutive code points, so read a `char`, not a byte, and subtract
// the first. O(1).

use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    out.line(u32::from(input.read::<char>()) - u32::from('가') + 1);
}
