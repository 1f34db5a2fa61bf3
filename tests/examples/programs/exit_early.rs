// prints: -1
use algo::prelude::*;

fn main() {
    let mut out = Output::stdout();
    out.line(-1);
    std::process::exit(0);
}
