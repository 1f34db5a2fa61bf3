//! Words, numbers and lines from a stream.
//!
//! ```
//! let mut input = algo_io::Input::new("2 -7\r\n to be \r\n".as_bytes());
//! assert_eq!(input.read::<(usize, i32)>(), (2, -7));
//! assert_eq!(input.line(), " to be ");
//! assert!(input.is_end());
//! ```

use crate::digits::{BEHIND, Parser, Text, parse_i64, parse_u64};
use crate::window::Window;
use std::io::Read;
use std::rc::Rc;
use std::str::{FromStr, from_utf8};

/// A reader of words, numbers and lines. Blanks are the bytes up to the space, 0x20.
///
/// Each method takes O(n) for the n bytes that it passes, and waits for no more input than the
/// blank that ends its word or line, so it works on an interactive pipe. Each method panics if the
/// stream fails.
#[doc(alias = "scanner")]
#[doc(alias = "fast input")]
#[doc(alias = "빠른 입력")]
pub struct Input<'a> {
    window: Rc<Window>,
    /// `None` for standard input.
    source: Option<Box<dyn Read + 'a>>,
}

impl<'a> Input<'a> {
    /// Reads standard input, in O(1). All such readers and [`input!`](crate::input) go on from one
    /// place, on any thread. They read ahead of `std::io::stdin()`, so do not use that after them.
    #[inline]
    pub fn stdin() -> Self {
        Self { window: Window::of_stdin(), source: None }
    }

    /// Reads `source`, such as a file or `text.as_bytes()`.
    pub fn new(source: impl Read + 'a) -> Self {
        Self { window: Rc::default(), source: Some(Box::new(source)) }
    }

    /// Reads a value: a number, a word as a `String`, a one-letter word as a `char`, or a tuple
    /// or an array of those.
    ///
    /// # Panics
    /// If the input has ended, or its next word is not a `T`. The message names both.
    #[inline(always)]
    #[track_caller]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read(self)
    }

    /// Reads `len` values.
    ///
    /// # Panics
    /// As [`read`](Self::read).
    #[inline]
    #[track_caller]
    pub fn vec<T: Readable>(&mut self, len: usize) -> Vec<T> {
        let mut values = algo_algebra::large_vec(len);
        for _ in 0..len {
            values.push(self.read());
        }
        values
    }

    /// Reads a word as bytes, which [`Output`](crate::Output) prints as text again.
    ///
    /// # Panics
    /// If only blanks are left.
    #[doc(alias = "bytes")]
    #[track_caller]
    pub fn word(&mut self) -> Vec<u8> {
        let word = self.next_word();
        assert!(!word.is_empty(), "expected a word, found the end of input");
        word.to_vec()
    }

    /// Reads the next line, with its spaces and without its `\n` or `\r\n`. It may be empty.
    ///
    /// If words were read from a line and it holds more, returns the rest of that line instead,
    /// from after the one blank that ended the last word.
    ///
    /// # Panics
    /// If no line is left, or the line is not UTF-8.
    #[track_caller]
    pub fn line(&mut self) -> String {
        self.next_line().expect("expected a line, found the end of input")
    }

    /// As [`line`](Self::line), but returns `None` when no line is left.
    ///
    /// # Panics
    /// If the line is not UTF-8.
    #[track_caller]
    pub fn next_line(&mut self) -> Option<String> {
        let first = self.scan(0, |byte| byte > b' ' || byte == b'\n');
        if self.rest().get(first).map_or(true, |&byte| byte == b'\n') {
            self.window.consume(first);
        }
        self.rest().first()?;
        let end = self.scan(1, |byte| byte == b'\n');
        self.rest().get(1)?;
        let line = &self.take(end)[1..];
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let Ok(line) = from_utf8(line) else {
            panic!("expected UTF-8, found {:?}", String::from_utf8_lossy(line));
        };
        Some(line.to_owned())
    }

    /// Returns whether only blanks are left. It consumes nothing, and waits for the next word.
    pub fn is_end(&mut self) -> bool {
        self.scan(0, |byte| byte > b' ') == self.rest().len()
    }

    /// Reads a word as its characters.
    ///
    /// # Panics
    /// If only blanks are left, or the word is not UTF-8.
    #[track_caller]
    pub fn chars(&mut self) -> Vec<char> {
        self.read::<String>().chars().collect()
    }

    /// Reads `rows` rows of `columns` values.
    ///
    /// # Panics
    /// As [`read`](Self::read).
    #[track_caller]
    pub fn matrix<T: Readable>(&mut self, rows: usize, columns: usize) -> Vec<Vec<T>> {
        let mut matrix = Vec::with_capacity(rows);
        for _ in 0..rows {
            matrix.push(self.vec(columns));
        }
        matrix
    }

    /// Returns how far from the cursor the first byte is at which to `stop`, or else the end of
    /// the input. It starts at `offset`, and reads more as needed.
    fn scan(&mut self, mut offset: usize, stop: impl Fn(u8) -> bool) -> usize {
        loop {
            let is_passed = |bytes: &[u8]| bytes.iter().fold(true, |all, &byte| all & !stop(byte));
            while self.rest().get(offset..offset + 16).is_some_and(is_passed) {
                offset += 16;
            }
            let unseen = &self.rest()[offset..];
            if let Some(found) = unseen.iter().position(|&byte| stop(byte)) {
                return offset + found;
            }
            offset += unseen.len();
            let refilled = match &mut self.source {
                Some(source) => self.window.refill(source),
                None => self.window.refill_from_stdin(),
            };
            if !refilled {
                return offset;
            }
        }
    }

    #[inline(always)]
    fn rest(&self) -> &[u8] {
        // SAFETY: each caller is done with the bytes before it, or other code, reads again.
        unsafe { self.window.rest() }
    }

    fn take(&mut self, len: usize) -> &[u8] {
        let taken = &self.rest()[..len];
        self.window.consume(len);
        taken
    }

    /// Lends the next word, which is empty at the end of the input.
    ///
    /// # Safety
    /// Nothing may be read, by any `Input`, while the word is in use.
    #[doc(hidden)]
    pub unsafe fn lend_word(&mut self) -> &[u8] {
        self.next_word()
    }

    fn next_word(&mut self) -> &[u8] {
        let start = self.scan(0, |byte| byte > b' ');
        let end = self.scan(start, |byte| byte <= b' ');
        &self.take(end)[start..]
    }

    /// Reads a word with `str::parse`. Messages call the type `name`.
    #[cold]
    #[track_caller]
    pub(crate) fn parse<T: FromStr>(&mut self, name: &str) -> T {
        let word = from_utf8(self.next_word()).expect("expected UTF-8");
        assert!(!word.is_empty(), "expected {name}, found the end of input");
        match word.parse() {
            Ok(value) => value,
            Err(_) => panic!("expected {name}, found {word}"),
        }
    }

    /// Reads an unsigned integer, if that can be done quickly. Otherwise it reads nothing.
    #[doc(hidden)]
    #[inline(always)]
    pub fn quick_u64(&mut self) -> Option<u64> {
        self.quick_integer(parse_u64)
    }

    /// The same for a signed one.
    #[doc(hidden)]
    #[inline(always)]
    pub fn quick_i64(&mut self) -> Option<i64> {
        self.quick_integer(parse_i64)
    }

    /// Reads an integer if it follows one blank, and is not near an end of the buffer.
    #[inline(always)]
    pub(crate) fn quick_integer<W, T: TryFrom<W>>(&mut self, parser: Parser<W>) -> Option<T> {
        let start = self.window.cursor() + 1;
        // SAFETY: nothing is read while the text is in use.
        let text = unsafe { self.window.bytes() }.get(start.wrapping_sub(BEHIND)..)?;
        let (value, len) = parser(text.get(..std::mem::size_of::<Text>())?.try_into().ok()?)?;
        let value = T::try_from(value).ok()?;
        self.window.move_to(start + len);
        Some(value)
    }
}

/// Returns whether only blanks are left on standard input, in O(those blanks). It is
/// [`Input::is_end`] for a solution that reads with [`input!`](crate::input).
#[doc(alias = "EOF", alias = "end of file")]
pub fn is_stdin_empty() -> bool {
    Input::stdin().is_end()
}

/// A type that [`Input::read`] can read, in O(its text). Implement it by reading the type's parts.
pub trait Readable {
    /// Reads one value, and panics if the input does not hold one.
    #[track_caller]
    fn read(input: &mut Input) -> Self;
}
