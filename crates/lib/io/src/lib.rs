//! Fast typed input and buffered output.
//!
//! ```
//! use algo_io::{Input, Output};
//!
//! // A solution says `Input::stdin()` and `Output::stdout()`.
//! let mut printed = Vec::new();
//! let mut input = Input::new("3\n10 20 30\n".as_bytes());
//! let mut out = Output::new(&mut printed);
//! let n = input.read();
//! let values = input.vec::<u32>(n);
//! out.line(("sum", values.iter().sum::<u32>()));
//! out.words(values.iter().rev());
//! drop(out);
//! assert_eq!(printed, b"sum 60\n30 20 10\n");
//! ```
#![warn(missing_docs)]

mod debug;
mod digits;
mod formats;
mod input;
mod macros;
mod output;
mod readable;
mod window;
mod writable;

#[doc(hidden)]
pub use debug::IS_LOCAL;
pub use formats::Decimals;
pub use input::{Input, Readable, is_stdin_empty};
pub use output::{Output, Writable};
