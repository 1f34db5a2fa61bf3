//! Your own library. What is public here is in `algo::mine` and in `algo::prelude`, and a bundle
//! takes only what its solution uses.

use algo::io::Input;

/// Reads a length, and then that many numbers. It is an example, to keep or to replace.
pub fn read_counted(input: &mut Input) -> Vec<i64> {
    let len = input.read();
    input.vec(len)
}
