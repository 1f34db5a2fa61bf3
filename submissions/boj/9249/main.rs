// Bundled by pasteup from crates/solutions/boj/9249/main.rs

// Longest common substring: run the second string through the suffix automaton of the first. Where
// a letter has no move, follow links to shorter suffixes. O(26 N).

use algo::io::{Input, Output};
use algo::string::SuffixAutomaton;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (a, b) = (input.word(), input.word());
    let (found, _) = SuffixAutomaton::new(&a).longest_common_substring(&b);
    out.line(found.len());
    out.line(&a[found]);
}

#[allow(warnings)]
pub mod algo {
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

pub mod string { // String algorithms.
mod suffix_automaton { // The smallest automaton of a text's substrings.
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
struct State {
    len: u32,
    first_end: u32,
    link: u32,
}

#[derive(Clone, Debug)]
pub struct SuffixAutomaton {
    columns: [Option<u8>; 256],
    width: usize,
    moves: Vec<u32>,
    states: Vec<State>,
}

impl SuffixAutomaton {
    #[track_caller]
    pub fn new(text: &(impl AsRef<[u8]> + ?Sized)) -> Self {
        let text = text.as_ref();
        assert!(text.len() < 1 << 31, "the text is too long");
        let (mut columns, mut width) = ([None; 256], 0);
        let mut column_of = |&byte: &u8| {
            width += usize::from(columns[byte as usize].is_none());
            *columns[byte as usize].get_or_insert((width - 1) as u8)
        };
        let letters: Vec<u8> = text.iter().map(&mut column_of).collect();
        let states = vec![State { len: 0, first_end: 0, link: 0 }];
        let mut automaton =
            Self { columns, width, moves: vec![0; (2 * text.len() + 1) * width], states };
        letters.into_iter().fold(0, |last, letter| automaton.extend(last, letter.into()));
        automaton
    }

    fn extend(&mut self, last: usize, letter: usize) -> usize {
        let (new, len, width) = (self.states.len(), self.states[last].len + 1, self.width);
        self.states.push(State { len, first_end: len, link: 0 });
        let Some(from) = self.redirect(last, letter, 0, new) else { return new };
        let target = self.moves[from * width + letter] as usize;
        let len = self.states[from].len + 1;
        if self.states[target].len > len {
            // Only the shorter strings of `target` now end here too: they get a state of their own.
            self.states.push(State { len, ..self.states[target] });
            self.moves.copy_within(target * width..(target + 1) * width, (new + 1) * width);
            self.redirect(from, letter, target, new + 1);
            self.states[target].link = new as u32 + 1;
        }
        self.states[new].link = self.moves[from * width + letter];
        new
    }

    fn redirect(
        &mut self,
        mut state: usize,
        letter: usize,
        old: usize,
        new: usize,
    ) -> Option<usize> {
        while self.moves[state * self.width + letter] as usize == old {
            self.moves[state * self.width + letter] = new as u32;
            state = self.link(state)?;
        }
        Some(state)
    }

    pub fn next(&self, state: usize, byte: u8) -> Option<usize> {
        assert!(state < self.states.len(), "there is no state {state}");
        let target = self.moves[state * self.width + usize::from(self.columns[byte as usize]?)];
        (target != 0).then_some(target as usize)
    }

    #[track_caller]
    pub fn link(&self, state: usize) -> Option<usize> {
        (state != 0).then_some(self.states[state].link as usize)
    }

    #[track_caller]
    pub fn longest(&self, state: usize) -> Range<usize> {
        let State { len, first_end, .. } = self.states[state];
        (first_end - len) as usize..first_end as usize
    }

    #[track_caller]
    pub fn longest_common_substring(
        &self,
        other: &(impl AsRef<[u8]> + ?Sized),
    ) -> (Range<usize>, Range<usize>) {
        let other = other.as_ref();
        let (mut state, mut len, mut best) = (0, 0, (0..0, 0..0));
        for (i, &byte) in other.iter().enumerate() {
            while state != 0 && self.next(state, byte).is_none() {
                state = self.states[state].link as usize;
                len = self.states[state].len as usize;
            }
            (state, len) = self.next(state, byte).map_or((0, 0), |next| (next, len + 1));
            if len > best.0.len() {
                let end = self.longest(state).end;
                best = (end - len..end, i + 1 - len..i + 1);
            }
        }
        best
    }
}
}

pub use suffix_automaton::SuffixAutomaton;
}
}
