//! Your own library. What is public here is in `algo::mine` and in `algo::prelude`, where it wins over
//! an item of pasteup's with the same name. A bundle takes only what its solution uses.

use algo::io::Input;

/// Reads a length, and then that many numbers. It is an example, to keep or to replace.
pub fn read_counted(input: &mut Input) -> Vec<i64> {
    let len = input.read();
    input.vec(len)
}
