// Accepts any order of all the students that keeps every comparison.

use algo::check::{checker, require};

fn main() {
    checker(|input, output, _answer| {
        let (n, m): (usize, usize) = (input.read(), input.read());
        let mut places = vec![None; n + 1];
        for (place, student) in output.vec_in(n, 1..=n).into_iter().enumerate() {
            require(
                places[student].replace(place).is_none(),
                format_args!("{student} stands twice"),
            );
        }
        for _ in 0..m {
            let (a, b): (usize, usize) = (input.read(), input.read());
            require(places[a] < places[b], format_args!("{a} must stand before {b}"));
        }
    });
}
