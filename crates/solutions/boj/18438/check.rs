// Accepts any common subsequence of the answer's length.

use algo::check::{checker, require};

fn main() {
    checker(|input, output, answer| {
        let len: usize = answer.read();
        require(output.read::<usize>() == len, "the length is wrong");
        let found: String = if len == 0 { String::new() } else { output.read() };
        require(found.len() == len, "the subsequence has another length");
        for text in input.vec::<String>(2) {
            let mut rest = text.chars();
            require(
                found.chars().all(|letter| rest.any(|other| other == letter)),
                "that is not a common subsequence",
            );
        }
    });
}
