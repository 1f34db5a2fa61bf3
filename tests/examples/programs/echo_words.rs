// prints: ab b cd c d ef gh
// reads: ab cd ef gh
use algo::prelude::*;

fn main() {
    input! { s: Bytes, t: Chars, rows: [Bytes; 2] }
    let mut out = Output::stdout();
    out.line((&s, &s[1..], &t));
    out.words(t);
    out.lines(rows);
}
