// prints: first second last
use algo::prelude::*;

fn main() {
    let mut out = Output::stdout();
    out.line(" ".repeat(1000));
    out.line("first");
    Output::stdout().line("second");
    out.print("last");
    if cfg!(windows) {
        out.flush();
    }
    std::process::exit(0);
}
