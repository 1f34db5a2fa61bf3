// Judges an output where several are right. It is accepted once it has been read to its end.

use algo::check::{checker, require};

fn main() {
    checker(|_input, output, answer| {
        while !answer.is_end() {
            let (expected, found): (String, String) = (answer.read(), output.read());
            require(found == expected, format_args!("expected {expected}, found {found}"));
        }
    });
}
