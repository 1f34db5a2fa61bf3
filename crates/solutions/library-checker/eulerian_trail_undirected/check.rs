// Accepts any walk that uses each edge once, or `No` where the answer has it.

use algo::check::{checker, require};

fn main() {
    checker(|input, output, answer| {
        for _ in 0..input.read() {
            let (n, m): (usize, usize) = (input.read(), input.read());
            let mut unused: Vec<Option<(usize, usize)>> =
                (0..m).map(|_| Some((input.read(), input.read()))).collect();
            let verdict: String = output.read();
            require(verdict == answer.read::<String>(), "the verdict is wrong");
            if verdict == "Yes" {
                for step in output.vec_in(m + 1, 0..n).windows(2) {
                    let either_way = [Some((step[0], step[1])), Some((step[1], step[0]))];
                    require(
                        either_way.contains(&unused[output.read_in(0..m)].take()),
                        format_args!("that is no new edge for {step:?}"),
                    );
                }
                answer.vec::<usize>(2 * m + 1);
            }
        }
    });
}
