// Accepts any common substring of the answer's length.

use algo::check::{checker, require};

fn main() {
    checker(|input, output, answer| {
        let [a, b] = [(); 2].map(|()| {
            let text: String = input.read();
            let start = output.read_in(0..=text.len());
            text[start..output.read_in(start..=text.len())].to_owned()
        });
        let (start, end): (usize, usize) = (answer.read(), answer.read());
        require(a == b, "the substrings differ");
        require(a.len() == end - start, "the substring is not a longest");
    });
}
