//! Checkers and interactors with testlib's arguments and exit codes.
//!
//! A verdict ends the process: 0 accepts, 1 is a wrong answer, 2 malformed output, and 3 a fault
//! of the checker or its data. The reason goes to standard error.
//!
//! ```no_run
//! use algo_check::{checker, require};
//!
//! // Any two positive numbers with the given sum.
//! checker(|input, output, _answer| {
//!     let sum: u64 = input.read();
//!     let (a, b) = (output.read_in(1..sum), output.read_in(1..sum));
//!     require(a + b == sum, format_args!("{a} + {b} is not {sum}"));
//! });
//! ```
#![warn(missing_docs)]

mod roles;
mod tokens;
mod verdict;

pub use roles::{checker, interactor, send};
pub use tokens::Tokens;
pub use verdict::{fail, reject, require};
