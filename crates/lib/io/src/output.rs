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

use crate::digits;
use std::io::Write;

const CAPACITY: usize = 1 << 16;

/// A buffered printer. It flushes when its buffer is full, on [`flush`](Self::flush) and when it
/// is dropped; `std::process::exit` drops nothing, so flush before that.
///
/// Each method takes O(n) for the n bytes that it prints, and panics if the stream fails.
#[doc(alias = "fast output")]
#[doc(alias = "BufWriter")]
#[doc(alias = "빠른 출력")]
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
    #[track_caller]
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

    /// Prints a line with `YES` or `NO`.
    pub fn yes_no(&mut self, yes: bool) {
        self.bytes(if yes { b"YES\n" } else { b"NO\n" });
    }

    /// Prints a line with `bytes` as text, such as a word from [`Input::word`](crate::Input::word).
    pub fn text(&mut self, bytes: impl AsRef<[u8]>) {
        self.bytes(bytes.as_ref());
        self.byte(b'\n');
    }

    /// Prints each row of bytes as a line of text. For rows of numbers, use [`lines`](Self::lines).
    pub fn char_grid(&mut self, rows: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        rows.into_iter().for_each(|row| self.text(row));
    }

    /// Makes `write!` and `writeln!` work, with no trait to import. It never returns an error.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) -> std::io::Result<()> {
        self.bytes(text.to_string().as_bytes());
        Ok(())
    }

    /// Prints `n`, which is below 10^8, padded with zeros to `width` digits.
    #[inline(always)]
    fn digit_group(&mut self, n: u64, width: u32) {
        let (text, len) = digits::format_eight(n, width);
        self.room(8).copy_from_slice(&text);
        self.len += len;
    }

    #[inline(always)]
    pub(crate) fn integer(&mut self, n: u64) {
        const GROUP: u64 = 100_000_000;
        if n < GROUP {
            return self.digit_group(n, 1);
        }
        if n < GROUP * GROUP {
            self.digit_group(n / GROUP, 1);
        } else {
            self.digit_group(n / GROUP / GROUP, 1);
            self.digit_group(n / GROUP % GROUP, 8);
        }
        self.digit_group(n % GROUP, 8);
    }

    pub(crate) fn wide_integer(&mut self, n: u128) {
        const TWO_GROUPS: u128 = 10_000_000_000_000_000;
        if let Ok(n) = u64::try_from(n) {
            return self.integer(n);
        }
        self.wide_integer(n / TWO_GROUPS);
        let low = (n % TWO_GROUPS) as u64;
        self.digit_group(low / 100_000_000, 8);
        self.digit_group(low % 100_000_000, 8);
    }
}

impl Drop for Output<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}

/// A type that [`Output`] can print, in O(its text).
///
/// Numbers, `bool`, characters, strings and `format_args!` print as `Display` has them; a `u8` is a
/// number. Tuples, slices, arrays and vectors print their parts with one space between them, and a
/// part that prints nothing takes no space.
pub trait Writable {
    /// Prints the value, with nothing before or after it.
    fn write(&self, out: &mut Output);
}
