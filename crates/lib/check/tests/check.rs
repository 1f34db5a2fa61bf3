//! Starts itself as a checker and as an interactor, and holds the exit codes against testlib's.

use std::fs::{self, File};
use std::num::NonZeroU8;
use std::process::Command;
use std::{env, path::Path};

use algo_check::{checker, fail, interactor, require, send};

/// Accepts the fewest digits from 1 to 9 with the given sum, after their count.
fn check_digits() {
    checker(|input, output, answer| {
        let count = output.read();
        let sum: u32 = output.vec_in::<u32>(count, 1..=9).iter().sum();
        require([sum] == *input.vec::<u32>(1), format_args!("the sum is {sum}"));
        let best = answer.read();
        require(count <= best, "too many");
        if count < best {
            fail("better than the answer");
        }
    });
}

fn ask_for_double() {
    interactor(|input, solution| {
        let number: i32 = input.read();
        send(number);
        require(solution.read::<i32>() == 2 * number, "not the double");
    });
}

/// The exit code, and all that was printed.
fn run(role: &str, texts: [&str; 3]) -> (i32, String) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let files = ["input", "output", "answer"].map(|name| folder.join(format!("algo-check-{name}")));
    files.iter().zip(texts).for_each(|(file, text)| fs::write(file, text).unwrap());
    let mut command = Command::new(env::current_exe().unwrap());
    command.env("ALGO_CHECK_ROLE", role).args(&files).stdin(File::open(&files[1]).unwrap());
    let ran = command.output().unwrap();
    (ran.status.code().unwrap(), String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap())
}

fn main() {
    let role = env::var("ALGO_CHECK_ROLE").unwrap_or_default();
    match role.as_str() {
        "checker" => return check_digits(),
        "interactor" => return ask_for_double(),
        "nonzero" => return checker(|_, output, _| _ = output.read::<NonZeroU8>()),
        _ => {}
    }
    for (role, texts, code, said) in [
        ("checker", ["12", "2\r\n\r\n 5\t7", "2"], 0, ""),
        ("checker", ["12", "2 5 6", "2"], 1, "the sum is 11\n"),
        ("checker", ["12", "2\n10 2", "2"], 1, "output, line 2: 10 is not in 1..=9\n"),
        ("checker", ["12", "2 5 x", "2"], 2, "output, line 1: expected u32, found `x`\n"),
        ("checker", ["12", "", "2"], 2, "output, line 1: expected usize, found the end\n"),
        ("checker", ["1", "4000000000", "1"], 2, "output, line 1: expected u32, found the end\n"),
        ("checker", ["12", "2 5 7 1", "2"], 2, "output, line 1: expected the end, found `1`\n"),
        ("checker", ["x", "2 5 7", "2"], 3, "input, line 1: expected u32, found `x`\n"),
        ("checker", ["12", "2 5 7", "3"], 3, "better than the answer\n"),
        ("nonzero", ["", "0", ""], 2, "output, line 1: expected NonZero, found `0`\n"),
        ("interactor", ["4", "8\n", ""], 0, "4\n"),
        ("interactor", ["4", "9\n", ""], 1, "4\nnot the double\n"),
    ] {
        assert_eq!(run(role, texts), (code, said.to_owned()), "{texts:?}");
    }
}
