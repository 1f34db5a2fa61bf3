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

use crate::digits::{self, Room, put};
use crate::window::BEFORE_WAITING;
use std::{cell::UnsafeCell, io::Write, mem::MaybeUninit, rc::Rc};

const CAPACITY: usize = 1 << 16;

/// Up to this many bytes go to standard output at once, as `println!` sends its own. That costs
/// little, and a short run shows all that it printed even if it is killed.
const UNBUFFERED: usize = 256;

/// A buffered printer. It flushes when its buffer is full, on [`flush`](Self::flush) and when it
/// is dropped.
///
/// Each method takes O(n) for the n bytes that it prints, and panics if the stream fails.
#[doc(alias = "fast output")]
#[doc(alias = "BufWriter")]
#[doc(alias = "빠른 출력")]
pub struct Output<'a>(Rc<UnsafeCell<Buffer<'a>>>);

/// With the bytes last, the compiler sees that writing one leaves the counts as they are.
#[repr(C)]
struct Buffer<'a> {
    sink: Box<dyn Write + 'a>,
    len: usize,
    sent: usize,
    /// The first `len` are written.
    bytes: [MaybeUninit<u8>; CAPACITY],
}

impl Buffer<'_> {
    /// It does not panic during a panic, which would abort and hide the first.
    #[cold]
    #[track_caller]
    fn send(&mut self, and_flush: bool) {
        let len = std::mem::take(&mut self.len);
        self.sent = self.sent.wrapping_add(len);
        // SAFETY: these bytes are written.
        let sent = self.sink.write_all(unsafe { &*(&self.bytes[..len] as *const _ as *const _) });
        let sent = sent.and_then(|()| if and_flush { self.sink.flush() } else { Ok(()) });
        if !std::thread::panicking() {
            sent.expect("cannot write");
        }
    }
}

// It is dropped, and so flushes, when its thread ends or calls `process::exit`.
thread_local!(static STDOUT: Output<'static> = {
    BEFORE_WAITING.get_or_init(|| || _ = STDOUT.try_with(|out| Output(out.0.clone()).flush()));
    Output::starting_at(0, std::io::stdout())
});

impl<'a> Output<'a> {
    /// Prints to standard output, in O(1). A thread's printers share one buffer, which also flushes
    /// on `process::exit` and before [`Input`](crate::Input) waits for standard input.
    ///
    /// `println!` goes past that buffer. So pasteup refuses a solution that may call it after
    /// printing here: use `writeln!(out, ..)`. For a judge on Windows it also wants a `flush` before
    /// an `exit`, where no thread-local destructor is sure to run.
    pub fn stdout() -> Output<'static> {
        STDOUT.with(|out| Output(out.0.clone()))
    }

    /// Prints to `sink`, such as a file or a `&mut Vec<u8>`.
    pub fn new(sink: impl Write + 'a) -> Self {
        Self::starting_at(UNBUFFERED, sink)
    }

    fn starting_at(sent: usize, sink: impl Write + 'a) -> Self {
        let bytes = [MaybeUninit::uninit(); CAPACITY];
        Self(Rc::new(Buffer { sink: Box::new(sink), len: 0, sent, bytes }.into()))
    }

    #[inline(always)]
    fn buffer(&mut self) -> &mut Buffer<'a> {
        // SAFETY: only this thread has the buffer, and no caller prints a value while it holds it.
        unsafe { &mut *self.0.get() }
    }

    /// Ends a call that began when `before` bytes were printed.
    #[inline(always)]
    fn send_if_early(&mut self, before: usize) {
        if before < UNBUFFERED && self.printed() != before {
            self.buffer().send(false);
        }
    }

    /// Prints `value` with nothing after it.
    #[inline(always)]
    pub fn print(&mut self, value: impl Writable) {
        let before = self.printed();
        value.write(self);
        self.send_if_early(before);
    }

    /// Prints `value` and a newline.
    #[inline(always)]
    pub fn line(&mut self, value: impl Writable) {
        value.write(self);
        self.end_line();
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
        self.end_line();
    }

    /// Prints `bytes` as they are.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        let before = self.printed();
        for block in bytes.chunks(CAPACITY) {
            self.append(block);
        }
        self.send_if_early(before);
    }

    /// Sends on all that was printed.
    #[track_caller]
    pub fn flush(&mut self) {
        self.buffer().send(true);
    }

    /// Counts the bytes printed so far.
    #[inline(always)]
    pub(crate) fn printed(&mut self) -> usize {
        self.buffer().sent.wrapping_add(self.buffer().len)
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
            self.buffer().len = self.buffer().len.saturating_sub(1);
        }
    }

    /// Lets `fill` write to `room` bytes, and prints as many as it returns. It must write all those.
    #[inline(always)]
    fn write_in(&mut self, room: usize, fill: impl FnOnce(&mut Room) -> usize) {
        let buffer = self.buffer();
        let mut start = buffer.len;
        if start > CAPACITY - room {
            buffer.send(true);
            start = 0;
        }
        buffer.len = start + fill(&mut buffer.bytes[start..][..room]);
    }

    #[inline(always)]
    fn append(&mut self, bytes: &[u8]) {
        self.write_in(bytes.len(), |room| put(bytes, room));
    }

    #[inline(always)]
    pub(crate) fn byte(&mut self, byte: u8) {
        self.append(&[byte]);
    }

    /// With no branch, since signs cannot be predicted.
    #[inline(always)]
    pub(crate) fn minus_if(&mut self, is_negative: bool) {
        self.write_in(1, |room| put(b"-", room) * usize::from(is_negative));
    }

    #[inline(always)]
    fn end_line(&mut self) {
        self.byte(b'\n');
        if self.buffer().sent < UNBUFFERED {
            self.buffer().send(false);
        }
    }

    /// Prints a line with `YES` or `NO`.
    pub fn yes_no(&mut self, yes: bool) {
        self.bytes(if yes { b"YES\n" } else { b"NO\n" });
    }

    /// Makes `write!` and `writeln!` work, with no trait to import. It never returns an error.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) -> std::io::Result<()> {
        self.bytes(text.to_string().as_bytes());
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn integer(&mut self, n: u64) {
        self.write_in(
            24,
            #[inline(always)]
            |room| digits::format(n, false, room),
        );
    }

    /// Prints `n`, which is below 10^9, padded with zeros to nine digits.
    #[doc(hidden)]
    #[inline(always)]
    pub fn nine_digits(&mut self, n: u32) {
        self.write_in(9, |room| {
            put(&[b'0' + (n / 100_000_000) as u8], room)
                + digits::format_eight((n % 100_000_000).into(), 8, &mut room[1..])
        });
    }

    /// Prints `n` with a point in place of its first digit.
    pub(crate) fn fraction(&mut self, n: u64) {
        self.write_in(24, |room| {
            let len = digits::format(n, false, room);
            put(b".", room);
            len
        });
    }

    pub(crate) fn wide_integer(&mut self, n: u128) {
        const TWO_GROUPS: u128 = 10_000_000_000_000_000;
        if let Ok(n) = u64::try_from(n) {
            return self.integer(n);
        }
        self.wide_integer(n / TWO_GROUPS);
        self.write_in(24, |room| digits::format((n % TWO_GROUPS) as u64, true, room));
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.bytes(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Output::flush(self);
        Ok(())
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
///
/// A slice, array or vector of `char` or `u8` is a word, and prints as text. If its bytes cannot be
/// text, that panics. [`Output::words`] prints them one by one.
pub trait Writable {
    /// Prints the value, with nothing before or after it.
    fn write(&self, out: &mut Output);

    /// Prints a slice of such values.
    #[doc(hidden)]
    #[inline]
    #[track_caller]
    fn write_slice(values: &[Self], out: &mut Output)
    where
        Self: Sized,
    {
        let start = out.printed();
        values.iter().for_each(|value| out.spaced(start, value));
    }
}
