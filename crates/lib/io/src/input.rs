//! Words, numbers and lines from a stream.
//!
//! ```
//! let mut input = algo_io::Input::new("2 -7\r\n to be \r\n".as_bytes());
//! assert_eq!(input.read::<(usize, i32)>(), (2, -7));
//! assert_eq!(input.line(), " to be ");
//! assert!(input.is_end());
//! ```

use crate::digits::{LOOKAHEAD, Parser};
use std::io::{ErrorKind, Read};
use std::str::{FromStr, from_utf8};

/// How many bytes are asked of the stream at a time.
const BLOCK: usize = 1 << 16;

/// A reader of words, numbers and lines. Blanks are the bytes up to the space, 0x20.
///
/// Each method takes O(n) for the n bytes that it passes, and waits for no more input than the
/// blank that ends its word or line, so it works on an interactive pipe. It does read ahead what
/// has already come: make one `Input` for a stream. Each method panics if the stream fails.
#[doc(alias = "scanner")]
#[doc(alias = "fast input")]
#[doc(alias = "빠른 입력")]
pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// Stands on the blank that ended the last word or line, or at the end of the input. A made-up
    /// newline stands before the first byte.
    cursor: usize,
}

impl<'a> Input<'a> {
    /// Reads standard input.
    pub fn stdin() -> Self {
        Self::new(std::io::stdin())
    }

    /// Reads `source`, such as a file or `text.as_bytes()`.
    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), buffer: vec![b'\n'], cursor: 0 }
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
        let mut values = Vec::with_capacity(len);
        for _ in 0..len {
            values.push(self.read());
        }
        values
    }

    /// Reads an index that the input counts from 1, and returns it counted from 0.
    ///
    /// # Panics
    /// If the next word is not a positive integer.
    #[inline]
    #[track_caller]
    pub fn one_based(&mut self) -> usize {
        self.read::<usize>().checked_sub(1).expect("expected an index from 1, found 0")
    }

    /// Reads a word as bytes.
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

    /// Reads `rows` words of one length, as the rows of a grid of bytes.
    ///
    /// # Panics
    /// If there are fewer words, or their lengths differ.
    #[track_caller]
    pub fn char_grid(&mut self, rows: usize) -> Vec<Vec<u8>> {
        let grid: Vec<_> = (0..rows).map(|_| self.word()).collect();
        for row in &grid {
            let (width, found) = (grid[0].len(), String::from_utf8_lossy(row));
            assert!(row.len() == width, "expected a row of {width} bytes, found {found:?}");
        }
        grid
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
        if self.buffer.get(self.cursor + first).map_or(true, |&byte| byte == b'\n') {
            self.cursor += first;
        }
        self.buffer.get(self.cursor)?;
        let end = self.scan(1, |byte| byte == b'\n');
        self.buffer.get(self.cursor + 1)?;
        let line = &self.buffer[self.cursor + 1..self.cursor + end];
        self.cursor += end;
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let Ok(line) = from_utf8(line) else {
            panic!("expected UTF-8, found {:?}", String::from_utf8_lossy(line));
        };
        Some(line.to_owned())
    }

    /// Returns whether only blanks are left. It consumes nothing, and waits for the next word.
    pub fn is_end(&mut self) -> bool {
        let first = self.scan(0, |byte| byte > b' ');
        self.cursor + first == self.buffer.len()
    }

    /// Reads a word as a `String`, which prints as text where the bytes of [`word`](Self::word)
    /// print as numbers.
    ///
    /// # Panics
    /// If only blanks are left, or the word is not UTF-8.
    #[track_caller]
    pub fn string(&mut self) -> String {
        self.parse("String")
    }

    /// Reads a word as its characters.
    ///
    /// # Panics
    /// As [`string`](Self::string).
    #[track_caller]
    pub fn chars(&mut self) -> Vec<char> {
        self.string().chars().collect()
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

    /// Reads `len` indices that the input counts from 1, and returns them counted from 0.
    ///
    /// # Panics
    /// As [`one_based`](Self::one_based).
    #[track_caller]
    pub fn one_based_vec(&mut self, len: usize) -> Vec<usize> {
        let mut indices = Vec::with_capacity(len);
        for _ in 0..len {
            indices.push(self.one_based());
        }
        indices
    }

    /// Reads `len` pairs of indices that the input counts from 1, such as a graph's edges.
    ///
    /// # Panics
    /// As [`one_based`](Self::one_based).
    #[track_caller]
    pub fn one_based_pairs(&mut self, len: usize) -> Vec<(usize, usize)> {
        let mut pairs = Vec::with_capacity(len);
        for _ in 0..len {
            pairs.push((self.one_based(), self.one_based()));
        }
        pairs
    }

    /// Reads `len` edges `u v weight` whose ends the input counts from 1.
    ///
    /// # Panics
    /// As [`one_based`](Self::one_based) and [`read`](Self::read).
    #[track_caller]
    pub fn one_based_edges<W: Readable>(&mut self, len: usize) -> Vec<(usize, usize, W)> {
        let mut edges = Vec::with_capacity(len);
        for _ in 0..len {
            edges.push((self.one_based(), self.one_based(), self.read()));
        }
        edges
    }

    /// Reads `i j`, a range that counts from 1 and includes both ends, as `i - 1..j`.
    ///
    /// # Panics
    /// As [`one_based`](Self::one_based).
    #[inline]
    #[track_caller]
    pub fn one_based_range(&mut self) -> std::ops::Range<usize> {
        self.one_based()..self.read()
    }

    /// Returns how far from the cursor the first byte is at which to `stop`, or else the end of
    /// the input. It starts at `offset`, and reads more as needed.
    fn scan(&mut self, mut offset: usize, stop: impl Fn(u8) -> bool) -> usize {
        loop {
            let unseen = &self.buffer[self.cursor + offset..];
            if let Some(found) = unseen.iter().position(|&byte| stop(byte)) {
                return offset + found;
            }
            offset += unseen.len();
            if !self.refill() {
                return offset;
            }
        }
    }

    /// Drops what is behind the cursor and reads a block. Returns whether anything came.
    fn refill(&mut self) -> bool {
        self.buffer.drain(..self.cursor);
        self.cursor = 0;
        let kept = self.buffer.len();
        self.buffer.resize(kept + BLOCK, 0);
        let added = loop {
            match self.source.read(&mut self.buffer[kept..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.expect("cannot read"),
            }
        };
        self.buffer.truncate(kept + added);
        added > 0
    }

    /// Returns the next word, which is empty at the end of the input.
    fn next_word(&mut self) -> &[u8] {
        let start = self.scan(0, |byte| byte > b' ');
        let end = self.scan(start, |byte| byte <= b' ');
        let word = self.cursor + start..self.cursor + end;
        self.cursor = word.end;
        &self.buffer[word]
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

    /// Reads an integer: quickly if it follows one blank and is not near the end of the buffer.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn integer<T: TryFrom<i128> + FromStr>(&mut self, name: &str, digits: Parser) -> T {
        match self.buffered_integer(digits) {
            Some(value) => value,
            None => self.parse(name),
        }
    }

    #[inline(always)]
    fn buffered_integer<T: TryFrom<i128>>(&mut self, digits: Parser) -> Option<T> {
        let text = self.buffer[self.cursor..].get(1..=LOOKAHEAD)?;
        let is_signed = T::try_from(-1).is_ok();
        let sign_len = usize::from(is_signed && text[0] == b'-');
        let (magnitude, len) = digits(&text[sign_len..])?;
        // A product, since a branch on the sign cannot be predicted.
        let value = T::try_from(magnitude * (1 - 2 * sign_len as i128)).ok()?;
        self.cursor += 1 + sign_len + len;
        Some(value)
    }
}

/// A type that [`Input::read`] can read, in O(its text). Implement it by reading the type's parts.
pub trait Readable {
    /// Reads one value, and panics if the input does not hold one.
    #[track_caller]
    fn read(input: &mut Input) -> Self;
}
