// prints: 1 2 34 5
use algo::prelude::*;

fn main() {
    let mut out = Output::stdout();
    out.line(1);
    println!("2");
    out.print(3);
    println!("4");
    out.words([5]);
}
