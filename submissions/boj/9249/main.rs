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
    out.text(&a[found]);
}

#[allow(warnings)]
pub mod algo {
pub mod io { // Fast typed input and buffered output.
mod digits { // Decimal text and integers.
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
use std::io::{ErrorKind, Read};

const BLOCK: usize = 1 << 16;

pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    cursor: usize,
}

impl<'a> Input<'a> {
    pub fn stdin() -> Self {
        Self::new(std::io::stdin())
    }

    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), buffer: vec![b'\n'], cursor: 0 }
    }

    #[track_caller]
    pub fn word(&mut self) -> Vec<u8> {
        let word = self.next_word();
        assert!(!word.is_empty(), "expected a word, found the end of input");
        word.to_vec()
    }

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

    fn next_word(&mut self) -> &[u8] {
        let start = self.scan(0, |byte| byte > b' ');
        let end = self.scan(start, |byte| byte <= b' ');
        let word = self.cursor + start..self.cursor + end;
        self.cursor = word.end;
        &self.buffer[word]
    }
}

pub trait Readable {
}
}
mod output { // Buffered printing.
use super::digits;
use std::io::Write;

const CAPACITY: usize = 1 << 16;

pub struct Output<'a> {
    sink: Box<dyn Write + 'a>,
    buffer: Box<[u8; CAPACITY]>,
    len: usize,
    flushed: usize,
}

impl<'a> Output<'a> {
    pub fn stdout() -> Self {
        Self::new(std::io::stdout())
    }

    pub fn new(sink: impl Write + 'a) -> Self {
        Self { sink: Box::new(sink), buffer: Box::new([0; CAPACITY]), len: 0, flushed: 0 }
    }

    #[inline(always)]
    pub fn line(&mut self, value: impl Writable) {
        value.write(self);
        self.byte(b'\n');
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        for block in bytes.chunks(CAPACITY) {
            self.room(block.len()).copy_from_slice(block);
            self.len += block.len();
        }
    }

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

    #[inline(always)]
    fn room(&mut self, len: usize) -> &mut [u8] {
        if self.len > CAPACITY - len {
            self.flush();
        }
        &mut self.buffer[self.len..][..len]
    }

    #[inline(always)]
    pub(super) fn byte(&mut self, byte: u8) {
        self.room(1)[0] = byte;
        self.len += 1;
    }

    pub fn text(&mut self, bytes: impl AsRef<[u8]>) {
        self.bytes(bytes.as_ref());
        self.byte(b'\n');
    }

    #[inline(always)]
    fn digit_group(&mut self, n: u64, width: u32) {
        let (text, len) = digits::format_eight(n, width);
        self.room(8).copy_from_slice(&text);
        self.len += len;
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
}
}
mod writable { // How values are printed.
use super::{Output, Writable};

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
    pub fn new(text: &[u8]) -> Self {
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
    pub fn longest_common_substring(&self, other: &[u8]) -> (Range<usize>, Range<usize>) {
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
