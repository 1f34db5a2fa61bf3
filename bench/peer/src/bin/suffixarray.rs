//! Suffix Array with ac-library-rs's `suffix_array`, proconio and a `BufWriter`.

use ac_library::suffix_array;
use proconio::input;
use std::io::{BufWriter, Write, stdout};

fn main() {
    let mut out = BufWriter::new(stdout().lock());
    input!(text: String);
    for (i, start) in suffix_array(&text).iter().enumerate() {
        if i > 0 {
            write!(out, " ").unwrap();
        }
        write!(out, "{start}").unwrap();
    }
    writeln!(out).unwrap();
}
