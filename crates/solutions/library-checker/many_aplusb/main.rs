// Many A + B: add each pair. All the time goes on reading and printing. O(T).

use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b) = input.read::<(u64, u64)>();
        out.line(a + b);
    }
}
