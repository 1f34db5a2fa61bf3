use algo::prelude::*;

fn solve(input: &mut Input, out: &mut Output) {
    let first: String = input.read();
    out.line(first);
}

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        solve(&mut input, &mut out);
    }
}
