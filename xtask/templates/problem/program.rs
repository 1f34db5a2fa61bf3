use algo::prelude::*;

fn main() {
    let mut out = Output::stdout();
    input! { first: String }
    out.line(first);
}
