// Accepts the answer's classes under any numbering.

use algo::check::{checker, require};

fn main() {
    checker(|input, output, answer| {
        let n: usize = input.read();
        let [found, expected] = [output, answer].map(|text| {
            let (count, mut first) = (text.read_in(1..=n), vec![None; n]);
            let classes = text.vec_in(n, 0..count).into_iter().enumerate();
            (
                count,
                classes
                    .map(|(vertex, class)| *first[class].get_or_insert(vertex))
                    .collect::<Vec<_>>(),
            )
        });
        require(found == expected, "the classes differ from the answer's");
    });
}
