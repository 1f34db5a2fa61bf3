use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();

    let first: String = input.read();
    out.line(first);
}
