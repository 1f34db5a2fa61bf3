use algo::prelude::*;

fn solve(out: &mut Output) {
    input! { first: String }
    out.line(first);
}

fn main() {
    let mut out = Output::stdout();
    input! { cases: usize }
    for _ in 0..cases {
        solve(&mut out);
    }
}
