//! Input and output against the standard library's parsing and formatting.

mod input;
mod output;
