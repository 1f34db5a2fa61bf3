// A case is `n secret`. The solution is told only n.

use std::cmp::Ordering;

use algo::check::{interactor, reject, require, send};

const MAX_QUESTIONS: usize = 30;

fn main() {
    interactor(|input, solution| {
        let (n, secret): (i64, i64) = (input.read(), input.read());
        send(n);
        for asked in 0.. {
            match (solution.read::<char>(), solution.read::<i64>()) {
                ('!', x) => {
                    return require(x == secret, format_args!("the secret is {secret}, not {x}"));
                }
                ('?', _) if asked == MAX_QUESTIONS => {
                    reject(format_args!("more than {MAX_QUESTIONS} questions"))
                }
                ('?', x) => send(match secret.cmp(&x) {
                    Ordering::Less => '<',
                    Ordering::Equal => '=',
                    Ordering::Greater => '>',
                }),
                (other, _) => reject(format_args!("a line starts with `{other}`, not `?` or `!`")),
            }
        }
    });
}
