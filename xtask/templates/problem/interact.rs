// Plays the judge. `input` is a case's .in file, which the solution never sees: here n and a secret.

use algo::check::{interactor, reject, require, send};

const QUESTIONS: usize = 30;

fn main() {
    interactor(|input, solution| {
        let (n, secret): (i64, i64) = (input.read(), input.read());
        send(n);
        for _ in 0..=QUESTIONS {
            match (solution.read::<char>(), solution.read_in(1..=n)) {
                ('?', guess) => send(secret.cmp(&guess) as i32),
                ('!', guess) => return require(guess == secret, "that is not the secret"),
                (other, _) => reject(format_args!("a line starts with ? or !, not {other}")),
            }
        }
        reject("too many questions");
    });
}
