// Fast A+B: a million lines are too many for `println!`, which writes each by itself; `Output`
// gathers them into blocks. O(T).

use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b) = input.read::<(u32, u32)>();
        out.line(a + b);
    }
}
