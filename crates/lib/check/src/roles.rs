//! The `main` of a checker and of an interactor.

use std::env;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Write};

use crate::{Tokens, fail, reject};

/// Runs a checker called as `check INPUT OUTPUT ANSWER`, giving `check` those three in that order.
///
/// If `check` returns and has read all of the output, the output is accepted.
pub fn checker(check: impl FnOnce(&mut Tokens, &mut Tokens, &mut Tokens)) {
    let mut output = open(2, Tokens::OUTPUT);
    check(&mut open(1, "input"), &mut output, &mut open(3, "answer"));
    output.expect_end();
}

/// Runs an interactor called as `interact INPUT`, giving `talk` the input and what the solution says.
///
/// If `talk` returns, the solution is accepted.
///
/// ```no_run
/// use algo_check::{interactor, require, send};
///
/// interactor(|input, solution| {
///     let number: i64 = input.read();
///     send(number);
///     require(solution.read::<i64>() == 2 * number, "that is not its double");
/// });
/// ```
pub fn interactor(talk: impl FnOnce(&mut Tokens, &mut Tokens)) {
    talk(&mut open(1, "input"), &mut Tokens::new(Tokens::OUTPUT, io::stdin().lock()));
}

/// Sends a line from an interactor to the solution, at once. If that has gone, it is a wrong answer.
pub fn send(line: impl Display) {
    let mut out = io::stdout().lock();
    if writeln!(out, "{line}").and_then(|()| out.flush()).is_err() {
        reject("the solution ended before the exchange did");
    }
}

fn open(argument: usize, name: &'static str) -> Tokens {
    let Some(path) = env::args_os().nth(argument) else {
        fail(format_args!("argument {argument} must be the {name} file"));
    };
    let file = File::open(&path)
        .unwrap_or_else(|error| fail(format_args!("{}: {error}", path.to_string_lossy())));
    Tokens::new(name, BufReader::new(file))
}
