//! Words, numbers and lines from a stream.
//!
//! Nearly every submission holds what `read` reaches, so that part is kept short. The cursor `at`
//! always stands on the blank that ended the last word or line, or at the end of the input; a
//! made-up newline stands before the first byte.
//!
//! ```
//! let mut input = algo_io::Input::new("2 -7\r\n to be \r\n".as_bytes());
//! assert_eq!(input.read::<(usize, i32)>(), (2, -7));
//! assert_eq!(input.line(), " to be ");
//! assert!(input.is_end());
//! ```

use std::io::{ErrorKind, Read};
use std::str::{FromStr, from_utf8};

/// A one in each byte.
const BYTES: u64 = u64::MAX / 255;
const TENS: [u64; 9] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];

/// A reader of words, numbers and lines. Blanks are the bytes up to the space, 0x20.
///
/// Each method takes time linear in the bytes that it passes, and waits for no more input than the
/// blank that ends its word or line, so it works on an interactive pipe. It does read ahead what
/// has already come: make one `Input` for a stream. Each method panics if the stream fails.
pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    text: Vec<u8>,
    at: usize,
}

impl<'a> Input<'a> {
    /// Reads standard input.
    pub fn stdin() -> Self {
        Self::new(std::io::stdin())
    }

    /// Reads `source`, such as a file or `text.as_bytes()`.
    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), text: vec![b'\n'], at: 0 }
    }

    /// Reads a value: a number, a word as a `String`, a one-letter word as a `char`, or a tuple.
    ///
    /// # Panics
    /// If the input has ended, or its next word is not a `T`. The message names both.
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read(self)
    }

    /// Reads `len` values.
    ///
    /// # Panics
    /// As [`read`](Self::read).
    #[inline]
    pub fn vec<T: Readable>(&mut self, len: usize) -> Vec<T> {
        (0..len).map(|_| self.read()).collect()
    }

    /// Reads an index that the input counts from 1, and returns it counted from 0.
    ///
    /// # Panics
    /// If the next word is not a positive integer.
    #[inline]
    pub fn one_based(&mut self) -> usize {
        self.read::<usize>().checked_sub(1).expect("expected an index from 1, found 0")
    }

    /// Reads a word as bytes.
    ///
    /// # Panics
    /// If only blanks are left.
    pub fn word(&mut self) -> Vec<u8> {
        let word = self.token();
        assert!(!word.is_empty(), "expected a word, found the end of input");
        word.to_vec()
    }

    /// Reads `rows` words of one length, as the rows of a grid of bytes.
    ///
    /// # Panics
    /// If there are fewer words, or their lengths differ.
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
    pub fn line(&mut self) -> String {
        self.next_line().expect("expected a line, found the end of input")
    }

    /// As [`line`](Self::line), but returns `None` when no line is left.
    ///
    /// # Panics
    /// If the line is not UTF-8.
    pub fn next_line(&mut self) -> Option<String> {
        let first = self.find(0, |byte| byte > b' ' || byte == b'\n');
        if self.text.get(self.at + first).map_or(true, |&byte| byte == b'\n') {
            self.at += first;
        }
        self.text.get(self.at)?;
        let end = self.find(1, |byte| byte == b'\n');
        self.text.get(self.at + 1)?;
        let line = &self.text[self.at + 1..self.at + end];
        self.at += end;
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let Ok(line) = from_utf8(line) else {
            panic!("expected UTF-8, found {:?}", String::from_utf8_lossy(line));
        };
        Some(line.to_owned())
    }

    /// Returns whether only blanks are left. It consumes nothing, and waits for the next word.
    pub fn is_end(&mut self) -> bool {
        let first = self.find(0, |byte| byte > b' ');
        self.at + first == self.text.len()
    }

    /// Returns the offset from the cursor of the first byte from offset `i` on at which to `stop`,
    /// or else of the end of input. It reads blocks as needed, and drops what is behind the cursor.
    fn find(&mut self, mut i: usize, stop: impl Fn(u8) -> bool) -> usize {
        loop {
            if self.at + i == self.text.len() {
                self.text.drain(..self.at);
                self.text.resize(i + 65536, 0);
                let added = loop {
                    match self.source.read(&mut self.text[i..]) {
                        Err(e) if e.kind() == ErrorKind::Interrupted => {}
                        result => break result.unwrap(),
                    }
                };
                self.text.truncate(i + added);
                self.at = 0;
            }
            match self.text.get(self.at + i) {
                Some(&byte) if !stop(byte) => i += 1,
                _ => return i,
            }
        }
    }

    /// Returns the next word, which is empty at the end of input.
    fn token(&mut self) -> &[u8] {
        let start = self.find(0, |byte| byte > b' ');
        let end = self.find(start, |byte| byte <= b' ');
        self.at += end;
        &self.text[self.at + start - end..self.at]
    }

    #[cold]
    fn parse<T: FromStr>(&mut self, name: &str) -> T {
        let word = from_utf8(self.token()).expect("expected UTF-8");
        assert!(!word.is_empty(), "expected {name}, found the end of input");
        word.parse().unwrap_or_else(|_| panic!("expected {name}, found {word}"))
    }

    /// Reads an integer of up to 19 bytes after one blank, eight digits at a time. Anything
    /// else, right or wrong, is left for `parse`, and so are the last bytes of a block.
    ///
    /// The xor turns each digit's byte into 0 to 9. Any other byte then has a high bit set, or gets
    /// one when 6 is added, and the first such stops the number. The shift drops it and those after
    /// it, and leaves leading zeros. Each multiplication then joins neighbouring groups of digits.
    #[inline(always)]
    fn integer<T: TryFrom<i128> + FromStr>(&mut self, name: &str) -> T {
        let Some(text) = self.text[self.at..].get(1..32) else { return self.parse(name) };
        let sign = (T::try_from(-1).is_ok() && text[0] == b'-') as usize;
        let mut n = 0;
        for i in [sign, sign + 8, sign + 16] {
            let x = u64::from_le_bytes(text[i..i + 8].try_into().unwrap()) ^ (0x30 * BYTES);
            let stops = (x | x.wrapping_add(6 * BYTES)) & (0xf0 * BYTES);
            let len = stops.trailing_zeros() / 8;
            // Join the digits in twos, fours, then eights.
            let x = x.checked_shl(64 - 8 * len).unwrap_or(0);
            let x = (x * 10 + (x >> 8)) & 0xff00ff00ff00ff;
            let x = (x * 100 + (x >> 16)) & 0xffff0000ffff;
            n = TENS[len as usize]
                .wrapping_mul(n)
                .wrapping_add(x.wrapping_mul(10000 << 32 | 1) >> 32);
            if stops != 0 {
                let end = i + len as usize;
                let whole = sign < end && end < 20 && text[end] <= b' ';
                let n = T::try_from(n as i128 * (1 - 2 * sign as i128));
                let (true, Ok(n)) = (whole, n) else { break };
                self.at += end + 1;
                return n;
            }
        }
        self.parse(name)
    }
}

/// A type that [`Input::read`] can read. Implement it by reading the type's parts.
pub trait Readable {
    /// Reads one value, and panics if the input does not hold one.
    fn read(input: &mut Input) -> Self;
}

macro_rules! words {
    ($($T:ty)*, $read:expr) => {$(
        impl Readable for $T {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                $read(input, stringify!($T))
            }
        }
    )*};
}
words!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize, Input::integer);
words!(f32 f64 char String, Input::parse);

macro_rules! tuples {
    ($($($T:ident)+),*) => {$(
        impl<$($T: Readable),+> Readable for ($($T),+) {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                ($($T::read(input)),+)
            }
        }
    )*};
}
tuples!(A B, A B C, A B C D, A B C D E, A B C D E F);
