// Accepts any walk that uses each edge once, or `No` where the answer has it.

use algo::check::{checker, fail, require};

fn main() {
    checker(|input, output, answer| {
        for case in 1..=input.read::<usize>() {
            let (n, m): (usize, usize) = (input.read(), input.read());
            let mut unused: Vec<Option<(usize, usize)>> =
                (0..m).map(|_| Some((input.read(), input.read()))).collect();
            let (verdict, expected): (String, String) = (output.read(), answer.read());
            if verdict == "Yes" {
                for step in output.vec_in(m + 1, 0..n).windows(2) {
                    let id = output.read_in(0..m);
                    let fits = unused[id].take() == Some((step[0], step[1]));
                    require(
                        fits,
                        format_args!("case {case}: edge {id} is repeated or not {step:?}"),
                    );
                }
                if expected != "Yes" {
                    fail(format_args!("case {case}: the answer has no trail"));
                }
                answer.vec::<usize>(2 * m + 1);
            }
            require(verdict == expected, format_args!("case {case}: {verdict}, not {expected}"));
        }
    });
}
