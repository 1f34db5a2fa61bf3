// Bundled by pasteup from crates/solutions/boj/18438/main.rs

// LCS 5: the whole table does not fit. Hirschberg's method finds where the best path crosses the
// middle row from one row forwards and one backwards, and repeats on both halves. O(nm / 64).

use algo::dp::longest_common_subsequence;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (a, b) = (input.word(), input.word());
    let letters: Vec<u8> = longest_common_subsequence(&a, &b).iter().map(|&(i, _)| a[i]).collect();
    out.line(letters.len());
    out.line(letters);
}

#[allow(warnings)]
pub mod algo {
pub mod dp { // Dynamic programming.
mod lcs { // Longest common subsequences.
use crate::algo::sequence::Compression;
use std::ops::Range;

pub fn longest_common_subsequence<T: Ord>(
    a: &(impl AsRef<[T]> + ?Sized),
    b: &(impl AsRef<[T]> + ?Sized),
) -> Vec<(usize, usize)> {
    let (a, b) = (a.as_ref(), b.as_ref());
    let (mut table, mut pairs) = (Table::new(a, b), Vec::new());
    let mut parts = vec![(0..a.len(), 0..b.len())];
    while let Some((rows, mut columns)) = parts.pop() {
        if rows.len() <= 1 || columns.is_empty() {
            pairs.extend(rows.take(1).filter_map(|i| Some((i, columns.find(|&j| a[i] == b[j])?))));
            continue;
        }
        // Cut `b` where the first half's length forwards and the second's backwards add up best.
        let middle = (rows.start + rows.end) / 2;
        let forwards = table.gains(rows.start..middle, columns.clone());
        let backwards = table.gains((middle..rows.end).rev(), columns.clone().rev());
        let (mut change, mut best) = (0, (0, columns.start));
        for ((j, gain), loss) in columns.clone().zip(forwards).zip(backwards.into_iter().rev()) {
            change += isize::from(gain) - isize::from(loss);
            best = best.max((change, j + 1));
        }
        let Range { start, end } = columns;
        parts.extend([(middle..rows.end, best.1..end), (rows.start..middle, start..best.1)]);
    }
    pairs
}

struct Table {
    letters: [Vec<u32>; 2],
    masks: Vec<u64>,
}

impl Table {
    fn new<T: Ord>(a: &[T], b: &[T]) -> Self {
        let alphabet = Compression::new(a.iter().chain(b));
        let letters = [a, b].map(|text| text.iter().map(|x| alphabet.rank(&x) as u32).collect());
        Self { letters, masks: vec![0; alphabet.len()] }
    }

    fn gains(
        &mut self,
        rows: impl Iterator<Item = usize>,
        columns: impl Iterator<Item = usize>,
    ) -> Vec<bool> {
        let rows: Vec<u32> = rows.map(|i| self.letters[0][i]).collect();
        let columns: Vec<u32> = columns.map(|j| self.letters[1][j]).collect();
        let mut carries = vec![false; columns.len()];
        for block in rows.chunks(64) {
            block
                .iter()
                .zip(0..)
                .for_each(|(&letter, bit)| self.masks[letter as usize] |= 1 << bit);
            // A 0 marks a row that lengthens the LCS. Adding moves each to the first match below it.
            let mut flat = u64::MAX;
            for (&letter, carry) in columns.iter().zip(&mut carries) {
                let matches = flat & self.masks[letter as usize];
                let sum = u128::from(flat) + u128::from(matches) + u128::from(*carry);
                (flat, *carry) = (sum as u64 | (flat ^ matches), sum >> 64 != 0);
            }
            block.iter().for_each(|&letter| self.masks[letter as usize] = 0);
        }
        carries
    }
}
}

pub use lcs::longest_common_subsequence;
}

pub mod io { // Fast typed input and buffered output.
mod digits { // Decimal text and integers.
pub(super) const LOOKAHEAD: usize = 41;

pub(super) type Parser = fn(&[u8]) -> Option<(i128, usize)>;

const ZEROS: u64 = 0x3030_3030_3030_3030;

static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

#[inline(always)]
pub(super) fn format_eight(n: u64, width: u32) -> ([u8; 8], usize) {
    let (high, low) = (FOUR_DIGITS[n as usize / 10_000], FOUR_DIGITS[n as usize % 10_000]);
    let digits = u64::from(high) | u64::from(low) << 32;
    let first_forced = 1 << (64 - 8 * width);
    let skipped = (digits | first_forced).trailing_zeros() / 8;
    (((digits | ZEROS) >> (8 * skipped)).to_le_bytes(), 8 - skipped as usize)
}
}
mod input { // Words, numbers and lines from a stream.
use super::digits::{LOOKAHEAD, Parser};
use super::window::Window;
use std::io::Read;
use std::rc::Rc;
use std::str::{FromStr, from_utf8};

pub struct Input<'a> {
    window: Rc<Window>,
    source: Option<Box<dyn Read + 'a>>,
}

impl<'a> Input<'a> {
    #[inline]
    pub fn stdin() -> Self {
        Self { window: Window::of_stdin(), source: None }
    }

    #[track_caller]
    pub fn word(&mut self) -> Vec<u8> {
        let word = self.next_word();
        assert!(!word.is_empty(), "expected a word, found the end of input");
        word.to_vec()
    }

    fn scan(&mut self, mut offset: usize, stop: impl Fn(u8) -> bool) -> usize {
        loop {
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
        self.window.advance(len);
        taken
    }

    fn next_word(&mut self) -> &[u8] {
        let start = self.scan(0, |byte| byte > b' ');
        let end = self.scan(start, |byte| byte <= b' ');
        &self.take(end)[start..]
    }

    #[cold]
    #[track_caller]
    pub(super) fn parse<T: FromStr>(&mut self, name: &str) -> T {
        let word = from_utf8(self.next_word()).expect("expected UTF-8");
        assert!(!word.is_empty(), "expected {name}, found the end of input");
        match word.parse() {
            Ok(value) => value,
            Err(_) => panic!("expected {name}, found {word}"),
        }
    }

    #[inline(always)]
    #[track_caller]
    pub(super) fn integer<T: TryFrom<i128> + FromStr>(&mut self, name: &str, digits: Parser) -> T {
        match self.buffered_integer(digits) {
            Some(value) => value,
            None => self.parse(name),
        }
    }

    #[inline(always)]
    fn buffered_integer<T: TryFrom<i128>>(&mut self, digits: Parser) -> Option<T> {
        let cursor = self.window.cursor();
        // SAFETY: nothing is read while the text is in use.
        let text = unsafe { self.window.bytes() }.get(cursor..)?.get(1..=LOOKAHEAD)?;
        let is_signed = T::try_from(-1).is_ok();
        let sign_len = usize::from(is_signed && text[0] == b'-');
        let (magnitude, len) = digits(&text[sign_len..])?;
        // A product, since a branch on the sign cannot be predicted.
        let value = T::try_from(magnitude * (1 - 2 * sign_len as i128)).ok()?;
        self.window.move_to(cursor + 1 + sign_len + len);
        Some(value)
    }
}
}
mod output { // Buffered printing.
use super::{digits, window::BEFORE_WAITING};
use std::{cell::UnsafeCell, io::Write, rc::Rc};

const CAPACITY: usize = 1 << 16;

const UNBUFFERED: usize = 256;

pub struct Output<'a>(Rc<UnsafeCell<Buffer<'a>>>);

// With the bytes last, the compiler sees that writing one leaves the counts as they are.
#[repr(C)]
struct Buffer<'a> {
    sink: Box<dyn Write + 'a>,
    len: usize,
    sent: usize,
    bytes: [u8; CAPACITY],
}

impl Buffer<'_> {
    #[cold]
    #[track_caller]
    fn send(&mut self, and_flush: bool) {
        let len = std::mem::take(&mut self.len);
        self.sent = self.sent.wrapping_add(len);
        let sent = self.sink.write_all(&self.bytes[..len]);
        let sent = sent.and_then(|()| if and_flush { self.sink.flush() } else { Ok(()) });
        // A second panic would abort, and hide the first.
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
    pub fn stdout() -> Output<'static> {
        STDOUT.with(|out| Output(out.0.clone()))
    }

    fn starting_at(sent: usize, sink: impl Write + 'a) -> Self {
        Self(Rc::new(Buffer { sink: Box::new(sink), len: 0, sent, bytes: [0; CAPACITY] }.into()))
    }

    #[inline(always)]
    fn buffer(&mut self) -> &mut Buffer<'a> {
        // SAFETY: only this thread has the buffer, and no caller prints a value while it holds it.
        unsafe { &mut *self.0.get() }
    }

    #[inline(always)]
    fn send_if_early(&mut self, before: usize) {
        if before < UNBUFFERED && self.printed() != before {
            self.buffer().send(false);
        }
    }

    #[inline(always)]
    pub fn line(&mut self, value: impl Writable) {
        value.write(self);
        self.end_line();
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        let before = self.printed();
        for block in bytes.chunks(CAPACITY) {
            self.append(block, block.len());
        }
        self.send_if_early(before);
    }

    #[track_caller]
    pub fn flush(&mut self) {
        self.buffer().send(true);
    }

    #[inline(always)]
    pub(super) fn printed(&mut self) -> usize {
        self.buffer().sent.wrapping_add(self.buffer().len)
    }

    #[inline(always)]
    pub(super) fn spaced(&mut self, start: usize, value: impl Writable) {
        let before = self.printed();
        if before != start {
            self.byte(b' ');
        }
        value.write(self);
        if before != start && self.printed() == before.wrapping_add(1) {
            self.buffer().len = self.buffer().len.saturating_sub(1);
        }
    }

    #[inline(always)]
    fn append(&mut self, bytes: &[u8], len: usize) {
        let buffer = self.buffer();
        let mut start = buffer.len;
        if start > CAPACITY - bytes.len() {
            buffer.send(true);
            start = 0;
        }
        buffer.bytes[start..][..bytes.len()].copy_from_slice(bytes);
        buffer.len = start + len;
    }

    #[inline(always)]
    pub(super) fn byte(&mut self, byte: u8) {
        self.append(&[byte], 1);
    }

    #[inline(always)]
    fn end_line(&mut self) {
        self.byte(b'\n');
        if self.buffer().sent < UNBUFFERED {
            self.buffer().send(false);
        }
    }

    #[inline(always)]
    fn digit_group(&mut self, n: u64, width: u32) {
        let (text, len) = digits::format_eight(n, width);
        self.append(&text, len);
    }

    #[inline(always)]
    pub(super) fn integer(&mut self, n: u64) {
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
}

impl Drop for Output<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}

pub trait Writable {
    fn write(&self, out: &mut Output);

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
}
mod window { // The bytes that were read ahead of a stream.
use std::cell::UnsafeCell;
use std::io::{ErrorKind, Read};
use std::mem::ManuallyDrop;
use std::rc::Rc;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

const BLOCK: usize = 1 << 16;

pub(super) static BEFORE_WAITING: OnceLock<fn()> = OnceLock::new();

pub(super) struct Window {
    bytes: UnsafeCell<Vec<u8>>,
    cursor: AtomicUsize,
}

impl Window {
    pub fn holding(bytes: &[u8]) -> Rc<Self> {
        Rc::new(Self { bytes: bytes.to_vec().into(), cursor: 0.into() })
    }

    #[inline]
    pub fn of_stdin() -> Rc<Self> {
        thread_local!(static OWN: ManuallyDrop<Rc<Window>> = ManuallyDrop::new(Window::holding(b"")));
        OWN.with(|own| Rc::clone(own))
    }

    #[inline(always)]
    pub unsafe fn bytes(&self) -> &[u8] {
        unsafe { &*self.bytes.get() }
    }

    #[inline(always)]
    pub unsafe fn rest(&self) -> &[u8] {
        unsafe { &self.bytes()[self.cursor()..] }
    }

    #[inline(always)]
    pub fn cursor(&self) -> usize {
        self.cursor.load(Relaxed)
    }

    #[inline(always)]
    pub fn move_to(&self, cursor: usize) {
        self.cursor.store(cursor, Relaxed);
    }

    pub fn advance(&self, len: usize) {
        self.move_to(self.cursor() + len);
    }

    pub fn refill(&self, source: &mut dyn Read) -> bool {
        // SAFETY: no borrow of the bytes outlasts a refill, and `source` cannot reach this window.
        let bytes = unsafe { &mut *self.bytes.get() };
        bytes.drain(..self.cursor.swap(0, Relaxed));
        let kept = bytes.len();
        bytes.resize(kept + BLOCK, 0);
        let added = loop {
            match source.read(&mut bytes[kept..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.expect("cannot read"),
            }
        };
        bytes.truncate(kept + added);
        added > 0
    }

    pub fn refill_from_stdin(&self) -> bool {
        static LAST_USED: Mutex<AtomicPtr<Window>> =
            Mutex::new(AtomicPtr::new(std::ptr::null_mut()));
        if let Some(flush) = BEFORE_WAITING.get() {
            flush();
        }
        let last_used = LAST_USED.lock().unwrap();
        // SAFETY: the windows of standard input are never freed, and are refilled only under this lock.
        unsafe {
            let left: &[u8] = match last_used.swap(self as *const _ as _, Relaxed).as_ref() {
                None => b"\n",
                Some(last) if std::ptr::eq(last, self) => b"",
                Some(last) => &last.bytes()[last.cursor.swap(last.bytes().len(), Relaxed)..],
            };
            if !left.is_empty() {
                (*self.bytes.get()).extend(left);
                return true;
            }
        }
        self.refill(&mut std::io::stdin())
    }
}
}
mod writable { // How values are printed.
use super::{Output, Writable};

impl<T: Writable + ?Sized> Writable for &T {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        T::write(self, out);
    }
}

impl<T: Writable> Writable for [T] {
    #[inline]
    fn write(&self, out: &mut Output) {
        T::write_slice(self, out);
    }
}

impl<T: Writable, const N: usize> Writable for [T; N] {
    fn write(&self, out: &mut Output) {
        self[..].write(out);
    }
}

impl<T: Writable> Writable for Vec<T> {
    fn write(&self, out: &mut Output) {
        self[..].write(out);
    }
}

macro_rules! write_unsigned {
    ($print:ident: $($Unsigned:ty)*) => {$(
        impl Writable for $Unsigned {
            #[inline(always)]
            fn write(&self, out: &mut Output) {
                out.$print(*self as _);
            }
        }
    )*};
}
write_unsigned!(integer: usize);

impl Writable for u8 {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        out.integer((*self).into());
    }

    fn write_slice(word: &[u8], out: &mut Output) {
        let is_text = |&byte: &u8| byte >= b' ' || byte == b'\n';
        assert!(word.iter().all(is_text), "bytes print as text: for numbers, use `out.words(..)`");
        out.bytes(word);
    }
}
}

pub use input::Input;
pub use output::{Output, Writable};
}

pub mod sequence { // Algorithms on slices.
mod compression { // Coordinate compression.
use std::ops::RangeBounds;

#[derive(Clone, Debug)]
pub struct Compression<T> {
    sorted: Vec<T>,
}

impl<T: Ord> Compression<T> {
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut sorted: Vec<T> = values.into_iter().collect();
        sorted.sort_unstable();
        sorted.dedup();
        Self { sorted }
    }

    pub fn len(&self) -> usize {
        self.sorted().len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn sorted(&self) -> &[T] {
        &self.sorted
    }

    pub fn rank(&self, value: &T) -> usize {
        self.sorted.partition_point(|other| other < value)
    }
}
}

pub use compression::Compression;
}
}
