use algo::prelude::*;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();

    let n: i64 = input.read();
    // The judge hears a line only once it is flushed.
    out.line(('?', n));
    out.flush();
    let reply: String = input.read();
    out.line(('!', reply));
}
