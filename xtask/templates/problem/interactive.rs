use algo::prelude::*;

fn main() {
    let mut out = Output::stdout();
    input! { n: i64 }
    out.line(('?', n));
    out.flush();
    input! { reply: String }
    out.line(('!', reply));
}
