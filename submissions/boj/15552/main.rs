// Bundled by pasteup from crates/solutions/boj/15552/main.rs

// Fast A+B: a million lines are too many for `println!`, which writes each by itself; `Output`
// gathers them into blocks. O(T).

use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b) = input.read::<(u32, u32)>();
        out.line(a + b);
    }
}

#[allow(warnings)]
pub mod algo {
pub use crate::algo::deps::algo_io as io;

pub(crate) mod deps {
pub mod algo_io {
mod input {
use std::io::{ErrorKind, Read};
use std::str::{FromStr, from_utf8};

const BYTES: u64 = u64::MAX / 255;
const TENS: [u64; 9] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];

pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    text: Vec<u8>,
    at: usize,
}

impl<'a> Input<'a> {
    pub fn stdin() -> Self {
        Self::new(std::io::stdin())
    }

    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), text: vec![b'\n'], at: 0 }
    }

    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read(self)
    }

    pub fn line(&mut self) -> String {
        self.next_line().expect("expected a line, found the end of input")
    }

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

pub trait Readable {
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
}
mod output {
use crate::algo::deps::algo_io::Writable;
use std::io::Write;

const CAPACITY: usize = 1 << 16;

static DIGITS: [u32; 10000] = {
    let mut table = [0; 10000];
    let mut n = 0;
    while n < 10000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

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
    pub(super) fn printed(&self) -> usize {
        self.flushed.wrapping_add(self.len)
    }

    #[inline(always)]
    pub(super) fn spaced(&mut self, start: usize, value: impl Writable) {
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
    pub(super) fn byte(&mut self, byte: u8) {
        self.room(1)[0] = byte;
        self.len += 1;
    }

    #[inline(always)]
    fn digits(&mut self, n: u64, width: u32) {
        let digits = DIGITS[n as usize / 10000] as u64 | (DIGITS[n as usize % 10000] as u64) << 32;
        let zeros = (digits | 1 << (64 - 8 * width)).trailing_zeros() / 8;
        let text = (digits | 0x3030303030303030) >> (8 * zeros);
        self.room(8).copy_from_slice(&text.to_le_bytes());
        self.len += 8 - zeros as usize;
    }

    #[inline(always)]
    pub(super) fn integer(&mut self, n: u128) {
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
}
mod writable {
use crate::algo::deps::algo_io::Output;

pub trait Writable {
    fn write(&self, out: &mut Output);
}

macro_rules! writable {
    ($($T:ty),* => |$value:ident, $out:ident| $print:expr) => {$(
        impl Writable for $T {
            #[inline(always)]
            fn write(&self, $out: &mut Output) {
                let $value = self;
                $print
            }
        }
    )*};
}
writable!(u8, u16, u32, u64, u128, usize => |n, out| out.integer(*n as _));
writable!(i8, i16, i32, i64, i128, isize => |n, out| {
    if *n < 0 {
        out.byte(b'-');
    }
    out.integer(n.unsigned_abs() as _);
});
writable!(str, String => |text, out| out.bytes(text.as_bytes()));
writable!(char => |letter, out| letter.encode_utf8(&mut [0; 4]).write(out));
writable!(f32, f64, std::fmt::Arguments<'_> => |value, out| value.to_string().write(out));

impl<T: Writable + ?Sized> Writable for &T {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        T::write(self, out);
    }
}

impl<T: Writable> Writable for [T] {
    #[inline]
    fn write(&self, out: &mut Output) {
        let start = out.printed();
        self.iter().for_each(|value| out.spaced(start, value));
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

macro_rules! tuples {
    ($($($T:ident $i:tt)+),*) => {$(
        impl<$($T: Writable),+> Writable for ($($T),+) {
            #[inline]
            fn write(&self, out: &mut Output) {
                let start = out.printed();
                $(out.spaced(start, &self.$i);)+
            }
        }
    )*};
}
tuples!(A 0 B 1, A 0 B 1 C 2, A 0 B 1 C 2 D 3, A 0 B 1 C 2 D 3 E 4, A 0 B 1 C 2 D 3 E 4 F 5);
}

pub use input::Input;
pub use output::Output;
pub use writable::Writable;
}
}
}
