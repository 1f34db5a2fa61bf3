use algo::prelude::*;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();

    let first: String = input.read();
    out.line(first);
}
