// prints: 3 7
// reads: 1 2  3 4
use algo::prelude::*;

fn main() {
    while !is_stdin_empty() {
        input! { a: u32, b: u32 }
        println!("{}", a + b);
    }
}
