//! Buffered printing.
//!
//! ```
//! let mut printed = Vec::new();
//! let mut out = algo_io::Output::new(&mut printed);
//! out.line((2, vec![5, 7]));
//! out.line_or(None::<u32>, "INF");
//! out.line(format_args!("{:.2}", 0.5));
//! drop(out);
//! assert_eq!(printed, b"2 5 7\nINF\n0.50\n");
//! ```

use crate::Writable;
use std::io::Write;

const CAPACITY: usize = 1 << 16;

/// The four decimal digits of each number, one a byte, the first digit in the lowest byte.
static DIGITS: [u32; 10000] = {
    let mut table = [0; 10000];
    let mut n = 0;
    while n < 10000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

/// A buffered printer. It flushes when its buffer is full, on [`flush`](Self::flush) and when it
/// is dropped; `std::process::exit` drops nothing, so flush before that.
///
/// Each method takes time linear in what it prints, and panics if the stream fails.
pub struct Output<'a> {
    sink: Box<dyn Write + 'a>,
    buffer: Box<[u8; CAPACITY]>,
    len: usize,
    flushed: usize,
}

impl<'a> Output<'a> {
    /// Prints to standard output.
    pub fn stdout() -> Self {
        Self::new(std::io::stdout())
    }

    /// Prints to `sink`, such as a file or a `&mut Vec<u8>`.
    pub fn new(sink: impl Write + 'a) -> Self {
        Self { sink: Box::new(sink), buffer: Box::new([0; CAPACITY]), len: 0, flushed: 0 }
    }

    /// Prints `value` with nothing after it.
    #[inline(always)]
    pub fn print(&mut self, value: impl Writable) {
        value.write(self);
    }

    /// Prints `value` and a newline.
    #[inline(always)]
    pub fn line(&mut self, value: impl Writable) {
        value.write(self);
        self.byte(b'\n');
    }

    /// Prints a line with `value`, or with `otherwise` if there is none.
    #[inline]
    pub fn line_or(&mut self, value: Option<impl Writable>, otherwise: impl Writable) {
        match value {
            Some(value) => self.line(value),
            None => self.line(otherwise),
        }
    }

    /// Prints each of `values` on a line of its own.
    #[inline]
    pub fn lines(&mut self, values: impl IntoIterator<Item = impl Writable>) {
        values.into_iter().for_each(|value| self.line(value));
    }

    /// Prints `values` on one line, with a space between them. No values give an empty line.
    #[inline]
    pub fn words(&mut self, values: impl IntoIterator<Item = impl Writable>) {
        let start = self.printed();
        values.into_iter().for_each(|value| self.spaced(start, value));
        self.byte(b'\n');
    }

    /// Prints `bytes` as they are.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        for block in bytes.chunks(CAPACITY) {
            self.room(block.len()).copy_from_slice(block);
            self.len += block.len();
        }
    }

    /// Sends on all that was printed. An interactive solution calls it before it reads the reply.
    #[cold]
    pub fn flush(&mut self) {
        let len = std::mem::take(&mut self.len);
        self.flushed = self.flushed.wrapping_add(len);
        let sent = self.sink.write_all(&self.buffer[..len]).and_then(|()| self.sink.flush());
        // A second panic would abort, and hide the first.
        if !std::thread::panicking() {
            sent.expect("cannot write");
        }
    }

    /// Counts the bytes printed so far.
    #[inline(always)]
    pub(crate) fn printed(&self) -> usize {
        self.flushed.wrapping_add(self.len)
    }

    /// Prints `value` as a part of the list that began at `start`. An empty part takes no space.
    #[inline(always)]
    pub(crate) fn spaced(&mut self, start: usize, value: impl Writable) {
        let before = self.printed();
        if before != start {
            self.byte(b' ');
        }
        value.write(self);
        if before != start && self.printed() == before.wrapping_add(1) {
            self.len = self.len.saturating_sub(1);
        }
    }

    #[inline(always)]
    fn room(&mut self, len: usize) -> &mut [u8] {
        if self.len > CAPACITY - len {
            self.flush();
        }
        &mut self.buffer[self.len..][..len]
    }

    #[inline(always)]
    pub(crate) fn byte(&mut self, byte: u8) {
        self.room(1)[0] = byte;
        self.len += 1;
    }

    /// Prints `n`, which is below 10^8, with zeros before it up to `width` digits, 1 to 8.
    #[inline(always)]
    fn digits(&mut self, n: u64, width: u32) {
        let digits = DIGITS[n as usize / 10000] as u64 | (DIGITS[n as usize % 10000] as u64) << 32;
        let zeros = (digits | 1 << (64 - 8 * width)).trailing_zeros() / 8;
        let text = (digits | 0x3030303030303030) >> (8 * zeros);
        self.room(8).copy_from_slice(&text.to_le_bytes());
        self.len += 8 - zeros as usize;
    }

    #[inline(always)]
    pub(crate) fn integer(&mut self, n: u128) {
        const E8: u64 = 100_000_000;
        match u64::try_from(n) {
            Ok(n) if n < E8 => self.digits(n, 1),
            Ok(n) => {
                if n < E8 * E8 {
                    self.digits(n / E8, 1);
                } else {
                    self.digits(n / E8 / E8, 1);
                    self.digits(n / E8 % E8, 8);
                }
                self.digits(n % E8, 8);
            }
            Err(_) => self.wide_integer(n),
        }
    }

    #[inline(never)]
    fn wide_integer(&mut self, n: u128) {
        const E16: u128 = 10_000_000_000_000_000;
        self.integer(n / E16);
        let low = (n % E16) as u64;
        self.digits(low / 100_000_000, 8);
        self.digits(low % 100_000_000, 8);
    }
}

impl Drop for Output<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
