//! Reading text that may be wrong, and blaming whoever wrote it.

use std::any::type_name;
use std::fmt::{Debug, Display};
use std::io::BufRead;
use std::ops::RangeBounds;
use std::str::FromStr;

use crate::verdict::{MALFORMED, OWN_FAULT, WRONG, exit};

/// The words of an input, an output or an answer. Each read takes O(its length).
///
/// What is missing, malformed or out of range ends the process: with a verdict against the
/// solution if this is its output, else as a fault of the data.
pub struct Tokens {
    source: Box<dyn BufRead>,
    name: &'static str,
    line: String,
    line_number: usize,
    position: usize,
}

impl Tokens {
    pub(crate) const OUTPUT: &'static str = "output";

    pub(crate) fn new(name: &'static str, source: impl BufRead + 'static) -> Self {
        Self { source: Box::new(source), name, line: String::new(), line_number: 0, position: 0 }
    }

    /// Reads the next word as a `T`.
    pub fn read<T: FromStr>(&mut self) -> T {
        let path = || type_name::<T>().split('<').next().unwrap_or_default();
        let name = || path().rsplit("::").next().unwrap_or("a word");
        if self.is_end() {
            self.blame(MALFORMED, format_args!("expected {}, found the end", name()));
        }
        let word = self.peek();
        let Ok(value) = word.parse() else {
            self.blame(MALFORMED, format_args!("expected {}, found `{word:.40}`", name()));
        };
        self.position += word.len();
        value
    }

    /// Reads the next word as a `T` in `range`.
    pub fn read_in<T>(&mut self, range: impl RangeBounds<T> + Debug) -> T
    where
        T: FromStr + PartialOrd + Display,
    {
        let value = self.read();
        if !range.contains(&value) {
            self.blame(WRONG, format_args!("{value} is not in {range:?}"));
        }
        value
    }

    /// Reads `len` words. A `len` that the solution made up reserves no memory.
    pub fn vec<T: FromStr>(&mut self, len: usize) -> Vec<T> {
        let mut values = Vec::new();
        (0..len).for_each(|_| values.push(self.read()));
        values
    }

    /// Reads `len` words, each in `range`.
    pub fn vec_in<T>(&mut self, len: usize, range: impl RangeBounds<T> + Debug + Clone) -> Vec<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let mut values = Vec::new();
        (0..len).for_each(|_| values.push(self.read_in(range.clone())));
        values
    }

    /// Whether only blanks are left.
    pub fn is_end(&mut self) -> bool {
        loop {
            let rest = self.line[self.position..].trim_start_matches(is_blank);
            self.position = self.line.len() - rest.len();
            if !rest.is_empty() {
                return false;
            }
            self.line.clear();
            self.position = 0;
            let outcome = self.source.read_line(&mut self.line);
            match outcome {
                Ok(0) => return true,
                Ok(_) => self.line_number += 1,
                Err(error) => self.blame(MALFORMED, error),
            }
        }
    }

    pub(crate) fn expect_end(&mut self) {
        if !self.is_end() {
            self.blame(MALFORMED, format_args!("expected the end, found `{:.40}`", self.peek()));
        }
    }

    fn peek(&self) -> &str {
        self.line[self.position..].split(is_blank).next().unwrap_or("")
    }

    fn blame(&self, code: i32, reason: impl Display) -> ! {
        let code = if self.name == Self::OUTPUT { code } else { OWN_FAULT };
        exit(code, format_args!("{}, line {}: {reason}", self.name, self.line_number.max(1)))
    }
}

fn is_blank(letter: char) -> bool {
    letter.is_ascii_whitespace()
}
