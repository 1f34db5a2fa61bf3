// Bundled by pasteup from crates/solutions/boj/3763/main.rs

// Sudoku: a letter in a cell covers four things: that cell, and that letter in its row, its column
// and its box. Each must be covered exactly once. Dancing links always branch on the thing with the
// fewest options left. Exponential at worst.

use algo::io::{Output, input};
use algo::search::ExactCover;

fn main() {
    let mut out = Output::stdout();
    input! { mut board: [Bytes; 16] }
    let (mut puzzle, mut options) = (ExactCover::new(4 * 256, 0), Vec::new());
    for (row, column) in (0..256).map(|cell| (cell / 16, cell % 16)) {
        for (i, letter) in (b'A'..=b'P')
            .enumerate()
            .filter(|(_, letter)| [b'-', *letter].contains(&board[row][column]))
        {
            let square = row / 4 * 4 + column / 4;
            puzzle.add_option([
                16 * row + column,
                16 * (16 + row) + i,
                16 * (32 + column) + i,
                16 * (48 + square) + i,
            ]);
            options.push((row, column, letter));
        }
    }
    for (row, column, letter) in puzzle.solve().unwrap().into_iter().map(|option| options[option]) {
        board[row][column] = letter;
    }
    out.lines(board);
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
mod macros { // Reading by declaration, in proconio's grammar.
macro_rules! input {
    (@$from:ident) => {};
    (@$from:ident mut $name:tt: $($rest:tt)*) => { crate::algo::io::input!(@$from [mut $name] = $($rest)*); };
    (@$from:ident $name:tt: $($rest:tt)*) => { $crate::input!(@$from [$name] = $($rest)*); };
    (@$from:ident [$($name:tt)*] = $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)* = crate::algo::io::read_value!(@$from $kind);
        crate::algo::io::input!(@$from $($($rest)*)?);
    };
    (@$from:ident [$($name:tt)*] = $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@$from [$($name)*] = $kind, $($($rest)*)?);
    };
    (@$($rest:tt)*) => { ::std::compile_error!("write `name: type`, with commas between"); };
    (from $source:expr, $($rest:tt)*) => {
        let from = &mut $source;
        crate::algo::io::input!(@from $($rest)*);
    };
    ($($rest:tt)*) => { crate::algo::io::input!(from crate::algo::io::Input::stdin(), $($rest)*); };
}
pub(crate) mod __input { pub(crate) use input; }

macro_rules! read_value {
    (@$from:ident Usize1) => { $from.read::<usize>().checked_sub(1).expect("expected an index from 1, found 0") };
    (@$from:ident Isize1) => { $from.read::<isize>() - 1 };
    (@$from:ident Chars) => { $from.chars() };
    (@$from:ident Bytes) => { $from.word() };
    (@$from:ident [$kind:tt; $len:expr]) => {{
        let len: usize = $len;
        (0..len).map(|_| crate::algo::io::read_value!(@$from $kind)).collect::<::std::vec::Vec<_>>()
    }};
    (@$from:ident [$kind:tt]) => { $crate::read_value!(@$from [$kind; $from.read()]) };
    (@$from:ident [$kind:ty; $len:expr]) => { $crate::read_value!(@$from [$kind; $len]) };
    (@$from:ident ($($kind:tt),* $(,)?)) => { ($($crate::read_value!(@$from $kind),)*) };
    (@$from:ident ($($rest:tt)*)) => { $crate::read_value!(@$from {} $($rest)*,) };
    // In a tuple, each type of several tokens is made one.
    (@$from:ident {$($kind:tt)*} $(,)?) => { $crate::read_value!(@$from ($($kind),*)) };
    (@$from:ident {$($kind:tt)*} $next:tt, $($rest:tt)*) => { $crate::read_value!(@$from {$($kind)* $next} $($rest)*) };
    (@$from:ident {$($kind:tt)*} $next:ty, $($rest:tt)*) => { $crate::read_value!(@$from {$($kind)* $next} $($rest)*) };
    (@$from:ident $kind:ty) => { $from.read::<$kind>() };
    (from $source:expr, $($kind:tt)*) => {{
        let from = &mut $source;
        $crate::read_value!(@from $($kind)*)
    }};
    ($($kind:tt)*) => { $crate::read_value!(from $crate::Input::stdin(), $($kind)*) };
}
pub(crate) mod __read_value { pub(crate) use read_value; }
}
pub(crate) use self::__input::input;
pub(crate) use self::__read_value::read_value;
pub(crate) use self::macros::__input;
pub(crate) use self::macros::__read_value;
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
    pub fn lines(&mut self, values: impl IntoIterator<Item = impl Writable>) {
        values.into_iter().for_each(|value| self.line(value));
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

    pub(super) fn wide_integer(&mut self, n: u128) {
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
write_unsigned!(integer: u16 u32 u64 usize);
write_unsigned!(wide_integer: u128);

macro_rules! write_signed {
    ($print:ident: $($Signed:ty)*) => {$(
        impl Writable for $Signed {
            #[inline(always)]
            fn write(&self, out: &mut Output) {
                if *self < 0 {
                    out.byte(b'-');
                }
                out.$print(self.unsigned_abs() as _);
            }
        }
    )*};
}
write_signed!(integer: i8 i16 i32 i64 isize);
write_signed!(wide_integer: i128);

macro_rules! write_by_display {
    ($($Type:ty),*) => {$(
        impl Writable for $Type {
            fn write(&self, out: &mut Output) {
                out.bytes(self.to_string().as_bytes());
            }
        }
    )*};
}
write_by_display!(bool, f32, f64, std::fmt::Arguments<'_>);

impl Writable for str {
    #[inline]
    fn write(&self, out: &mut Output) {
        out.bytes(self.as_bytes());
    }
}

impl Writable for String {
    #[inline]
    fn write(&self, out: &mut Output) {
        out.bytes(self.as_bytes());
    }
}

impl Writable for char {
    #[inline]
    fn write(&self, out: &mut Output) {
        out.bytes(self.encode_utf8(&mut [0; 4]).as_bytes());
    }

    fn write_slice(word: &[char], out: &mut Output) {
        String::from_iter(word).write(out);
    }
}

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

macro_rules! write_tuple {
    ($($Part:ident $index:tt),+) => {
        impl<$($Part: Writable),+> Writable for ($($Part),+) {
            #[inline]
            fn write(&self, out: &mut Output) {
                let start = out.printed();
                $(out.spaced(start, &self.$index);)+
            }
        }
    };
}
write_tuple!(A 0, B 1);
write_tuple!(A 0, B 1, C 2);
write_tuple!(A 0, B 1, C 2, D 3);
write_tuple!(A 0, B 1, C 2, D 3, E 4);
write_tuple!(A 0, B 1, C 2, D 3, E 4, F 5);
write_tuple!(A 0, B 1, C 2, D 3, E 4, F 5, G 6);
write_tuple!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7);
}

pub use input::Input;
pub use output::{Output, Writable};
}

pub mod search { // Searches.
mod exact_cover { // Exact cover, by Knuth's Algorithm X on dancing links.
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct ExactCover {
    required: usize,
    counts: Vec<u32>,
    nodes: Vec<Node>,
    options: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    up: u32,
    down: u32,
    item: u32,
    option: u32,
}

const COVERED: u32 = 1 << 31;

impl ExactCover {
    pub fn new(required: usize, optional: usize) -> Self {
        let heads = (0..(required + optional) as u32).map(|item| Node {
            up: item,
            down: item,
            item,
            option: 0,
        });
        Self {
            required,
            counts: vec![0; required + optional],
            nodes: heads.collect(),
            options: Vec::new(),
        }
    }

    #[track_caller]
    pub fn add_option(&mut self, items: impl IntoIterator<Item = usize>) -> usize {
        let (first, option) = (self.nodes.len(), self.options.len() as u32);
        for item in items {
            self.counts[item] += 1;
            let (node, up) = (self.nodes.len() as u32, self.nodes[item].up);
            assert!((up as usize) < first, "item {item} is repeated");
            self.nodes.push(Node { up, down: item as u32, item: item as u32, option });
            (self.nodes[up as usize].down, self.nodes[item].up) = (node, node);
        }
        self.options.push(first..self.nodes.len());
        option as usize
    }

    pub fn solve(&self) -> Option<Vec<usize>> {
        let mut first = None;
        self.for_each_solution(|options| first.replace(options.to_vec()).is_some());
        first
    }

    pub fn for_each_solution(&self, mut go_on: impl FnMut(&[usize]) -> bool) {
        let (mut links, mut chosen) = (self.clone(), Vec::new());
        loop {
            // Branch on the item with the fewest options. Its head stands for "none tried yet".
            let counts = &links.counts[..self.required];
            let fewest = counts.iter().min().filter(|&&count| count < COVERED);
            if let Some(item) =
                fewest.and_then(|fewest| counts.iter().position(|count| count == fewest))
            {
                links.cover(item);
                chosen.push(item);
            } else {
                let mut options: Vec<_> =
                    chosen.iter().map(|&node| self.nodes[node].option as usize).collect();
                options.sort_unstable();
                if !go_on(&options) {
                    return;
                }
            }
            loop {
                let Some(node) = chosen.pop() else { return };
                let Node { item, down, .. } = links.nodes[node];
                if node != item as usize {
                    self.others(node)
                        .rev()
                        .for_each(|other| links.uncover(self.nodes[other].item as usize));
                }
                if down != item {
                    self.others(down as usize)
                        .for_each(|other| links.cover(self.nodes[other].item as usize));
                    chosen.push(down as usize);
                    break;
                }
                links.uncover(item as usize);
            }
        }
    }

    fn others(&self, node: usize) -> std::iter::Chain<Range<usize>, Range<usize>> {
        let entries = &self.options[self.nodes[node].option as usize];
        (entries.start..node).chain(node + 1..entries.end)
    }

    fn cover(&mut self, item: usize) {
        self.counts[item] += COVERED;
        let mut node = self.nodes[item].down as usize;
        while node != item {
            for other in self.others(node) {
                let Node { up, down, item, .. } = self.nodes[other];
                (self.nodes[up as usize].down, self.nodes[down as usize].up) = (down, up);
                self.counts[item as usize] -= 1;
            }
            node = self.nodes[node].down as usize;
        }
    }

    fn uncover(&mut self, item: usize) {
        self.counts[item] -= COVERED;
        let mut node = self.nodes[item].up as usize;
        while node != item {
            for other in self.others(node) {
                let Node { up, down, item, .. } = self.nodes[other];
                (self.nodes[up as usize].down, self.nodes[down as usize].up) =
                    (other as u32, other as u32);
                self.counts[item as usize] += 1;
            }
            node = self.nodes[node].up as usize;
        }
    }
}
}

pub use exact_cover::ExactCover;
}
}
