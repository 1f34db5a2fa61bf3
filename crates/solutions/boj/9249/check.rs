// Accepts any common substring of the answer's length.

use algo::check::{checker, require};

fn main() {
    checker(|input, output, answer| {
        let len: usize = answer.read();
        require(output.read::<usize>() == len, "the length is wrong");
        let found: String = if len == 0 { String::new() } else { output.read() };
        require(found.len() == len, "the substring has another length");
        require(
            input.vec::<String>(2).iter().all(|text| text.contains(&found)),
            "that is not a common substring",
        );
    });
}
