// Bundled by pasteup from crates/solutions/library-checker/lca/main.rs

// Lowest Common Ancestor: in preorder, the vertices after u and up to v are all below the answer,
// and one of them is its child. So the answer is the earliest of their parents: a range minimum.
// O(N + Q).

use algo::io::{Input, Output};
use algo::tree::Tree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let tree = Tree::from_parents(&input.vec(n - 1));
    // With no printing between them, the processor overlaps one query with the next.
    let answers: Vec<_> = (0..q).map(|_| tree.lca(input.read(), input.read())).collect();
    out.lines(answers);
}

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
mod memory { // Getting memory from the system in huge pages.
use std::env::consts::OS;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub fn make_room<T>(len: usize) {
    static LARGEST: AtomicUsize = AtomicUsize::new(0);
    let room = len.saturating_mul(8 * std::mem::size_of::<T>()).min(30 << 20);
    if OS == "linux" && room >= 8 << 20 && LARGEST.fetch_max(room, Relaxed) < room {
        // Once glibc has freed a block of up to 32 MB, it takes such blocks from its heap, and keeps
        // them there when they are freed. So the second block stays, for all to use.
        for _ in 0..2 {
            let mut block = Vec::<u8>::new();
            _ = block.try_reserve_exact(room);
            ask_for_huge_pages(&block);
        }
    }
}

pub fn large_vec<T>(capacity: usize) -> Vec<T> {
    make_room::<T>(capacity);
    let values = Vec::with_capacity(capacity);
    ask_for_huge_pages(&values);
    values
}

fn ask_for_huge_pages<T>(_block: &Vec<T>) {
    #[cfg(target_arch = "x86_64")]
    if let ("linux", bytes @ 0x40_0000..) = (OS, std::mem::size_of::<T>() * _block.capacity()) {
        let start = _block.as_ptr() as usize;
        // SAFETY: this is `madvise(.., MADV_HUGEPAGE)`, which changes no byte, and may well fail.
        unsafe {
            std::arch::asm!(
                "syscall",
                inout("rax") 28usize => _,
                in("rdi") start - start % 4096,
                in("rsi") bytes + start % 4096,
                in("rdx") 14usize,
                out("rcx") _,
                out("r11") _,
            );
        }
    }
}
}
mod monoid { // The traits of an associative operation.
pub trait Monoid {
    type Value: Clone;

    fn identity() -> Self::Value;

    fn combine(left: &Self::Value, right: &Self::Value) -> Self::Value;

    #[inline]
    fn fold(values: &[Self::Value]) -> Self::Value {
        values.iter().fold(Self::identity(), |all, value| Self::combine(&all, value))
    }
}

pub trait Commutative: Monoid {}

pub trait Group: Monoid {
}
}
mod monoids { // The common monoids.
use super::{Bounded, Commutative, Monoid};
use std::marker::PhantomData;

#[derive(Clone, Debug)]
pub struct Min<T>(PhantomData<T>);

impl<T: Bounded> Monoid for Min<T> {
    type Value = T;
    #[inline]
    fn identity() -> T {
        T::GREATEST
    }
    #[inline]
    fn combine(&left: &T, &right: &T) -> T {
        if right < left { right } else { left }
    }
}

impl<T: Bounded> Commutative for Min<T> {}
}
mod number { // What generic code needs of a number.
pub trait Bounded: Copy + PartialOrd {
    const LEAST: Self;
    const GREATEST: Self;
}

macro_rules! bounded {
    ($($T:ty)*) => {$(
        impl Bounded for $T {
            const LEAST: Self = <$T>::MIN;
            const GREATEST: Self = <$T>::MAX;
        }
    )*};
}
bounded!(u8 u32 u64 usize);

impl<A: Bounded, B: Bounded> Bounded for (A, B) {
    const LEAST: Self = (A::LEAST, B::LEAST);
    const GREATEST: Self = (A::GREATEST, B::GREATEST);
}
}
mod tuples { // Pairs and triples of monoids, which fold each part by itself.
use super::{Commutative, Group, Monoid};

macro_rules! tuple_monoid {
    ($($M:ident $part:tt),+) => {
        impl<$($M: Monoid),+> Monoid for ($($M),+) {
            type Value = ($($M::Value),+);
            #[inline]
            fn identity() -> Self::Value {
                ($($M::identity()),+)
            }
            #[inline]
            fn combine(left: &Self::Value, right: &Self::Value) -> Self::Value {
                ($($M::combine(&left.$part, &right.$part)),+)
            }
        }

        impl<$($M: Commutative),+> Commutative for ($($M),+) {}

        impl<$($M: Group),+> Group for ($($M),+) {
        }
    };
}
tuple_monoid!(A 0, B 1);
tuple_monoid!(A 0, B 1, C 2);
}

pub use memory::{large_vec, make_room};
pub use monoid::{Commutative, Group, Monoid};
pub use monoids::Min;
pub use number::Bounded;
}

pub mod graph { // Graphs.
mod graph { // The one graph type.
pub trait IntoEdge<W> {
    fn into_edge(self) -> (usize, usize, W);
}

impl IntoEdge<()> for (usize, usize) {
    #[inline]
    fn into_edge(self) -> (usize, usize, ()) {
        (self.0, self.1, ())
    }
}
}

pub use graph::IntoEdge;
}

pub mod io { // Fast typed input and buffered output.
mod digits { // Decimal text and integers, many digits at a time.
pub(super) const BEHIND: usize = 16;

pub(super) type Text = [u8; BEHIND + 49];

pub(super) type Parser<T> = fn(&Text) -> Option<(T, usize)>;

#[inline(always)]
pub(super) fn parse_sixteen(text: &[u8], skip: usize) -> (u64, usize) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("sse2") {
        return parse_in_vectors(text, skip);
    }
    parse_one_by_one(text, skip)
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn parse_in_vectors(text: &[u8], skip: usize) -> (u64, usize) {
    use std::arch::x86_64::*;
    static KEEP: [[u8; 16]; 2] = [[0; 16], [15; 16]];
    // SAFETY: every x86-64 has SSE2. `end` is at most 16, so each load is within 32 bytes.
    unsafe {
        let load = |bytes: *const u8, at: usize| _mm_loadu_si128(bytes.add(at).cast());
        let text = text[..32].as_ptr();
        // This moves the digits to the ten lowest signed bytes.
        let moved = _mm_add_epi8(load(text, 16), _mm_set1_epi8(0x50));
        let others = _mm_movemask_epi8(_mm_cmpgt_epi8(moved, _mm_set1_epi8(-119))) as usize;
        let end = (others & !skip | 1 << 16).trailing_zeros() as usize;
        // Take the bytes that end with the last digit, then join neighbouring groups of digits.
        let singles = _mm_and_si128(load(text, end), load(KEEP.as_ptr().cast(), end - skip));
        let pairs = _mm_srli_epi16::<8>(_mm_mullo_epi16(singles, _mm_set1_epi16(10 << 8 | 1)));
        let fours = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
        let eights =
            _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10_000));
        let eights = _mm_cvtsi128_si64(eights) as u64;
        ((eights & 0xffff_ffff) * 100_000_000 + (eights >> 32), end)
    }
}

pub(super) fn parse_one_by_one(text: &[u8], skip: usize) -> (u64, usize) {
    let digits = text[16 + skip..32].iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold((0, skip), |(value, end), &digit| (value * 10 + u64::from(digit - b'0'), end + 1))
}

static POWERS_OF_TEN: [u64; 17] = {
    let (mut powers, mut n) = ([1; 17], 1);
    while n < 17 {
        powers[n] = 10 * powers[n - 1];
        n += 1;
    }
    powers
};

#[inline(always)]
pub(super) fn parse_u64(text: &Text) -> Option<(u64, usize)> {
    parse_magnitude(text, 0)
}

#[inline(always)]
fn parse_magnitude(text: &Text, sign_len: usize) -> Option<(u64, usize)> {
    let (mut value, mut len) = parse_sixteen(text, sign_len);
    if len == 16 {
        let (group, count) = parse_sixteen(&text[16..], 0);
        (value, len) = (value.checked_mul(POWERS_OF_TEN[count])?.checked_add(group)?, 16 + count);
    }
    (len > sign_len && text[BEHIND + len] <= b' ').then_some((value, len))
}

static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

pub(super) type Room = [std::mem::MaybeUninit<u8>];

#[inline(always)]
pub(super) fn put(bytes: &[u8], room: &mut Room) -> usize {
    // SAFETY: written bytes may stand for any.
    room[..bytes.len()].copy_from_slice(unsafe { &*(bytes as *const _ as *const _) });
    bytes.len()
}

#[inline(always)]
pub(super) fn format_eight(n: u64, width: u32, text: &mut Room) -> usize {
    let (high, low) = (FOUR_DIGITS[n as usize / 10_000], FOUR_DIGITS[n as usize % 10_000]);
    let digits = u64::from(high) | u64::from(low) << 32;
    let first_forced = 1 << (64 - 8 * width);
    let skipped = (digits | first_forced).trailing_zeros() / 8;
    put(&((digits | 0x3030_3030_3030_3030) >> (8 * skipped)).to_le_bytes(), text);
    8 - skipped as usize
}

#[inline(always)]
pub(super) fn format(n: u64, is_padded: bool, text: &mut Room) -> usize {
    const GROUP: u64 = 100_000_000;
    let len = if is_padded {
        format_eight(n / GROUP, 8, text)
    } else if n < GROUP {
        return format_eight(n, 1, text);
    } else if n < 10 * GROUP {
        put(&[b'0' + (n / GROUP) as u8], text)
    } else if n < GROUP * GROUP {
        format_eight(n / GROUP, 1, text)
    } else {
        let len = format_eight(n / GROUP / GROUP, 1, text);
        len + format_eight(n / GROUP % GROUP, 8, &mut text[len..])
    };
    len + format_eight(n % GROUP, 8, &mut text[len..])
}
}
mod input { // Words, numbers and lines from a stream.
use super::digits::{BEHIND, Parser, Text};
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

    #[inline(always)]
    #[track_caller]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read(self)
    }

    #[inline]
    #[track_caller]
    pub fn vec<T: Readable>(&mut self, len: usize) -> Vec<T> {
        let mut values = crate::algo::algebra::large_vec(len);
        for _ in 0..len {
            values.push(self.read());
        }
        values
    }

    fn scan(&mut self, mut offset: usize, stop: impl Fn(u8) -> bool) -> usize {
        loop {
            let is_passed = |bytes: &[u8]| bytes.iter().fold(true, |all, &byte| all & !stop(byte));
            while self.rest().get(offset..offset + 16).is_some_and(is_passed) {
                offset += 16;
            }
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
        self.window.consume(len);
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
    pub(super) fn quick_integer<W, T: TryFrom<W>>(&mut self, parser: Parser<W>) -> Option<T> {
        let start = self.window.cursor() + 1;
        // SAFETY: nothing is read while the text is in use.
        let text = unsafe { self.window.bytes() }.get(start.wrapping_sub(BEHIND)..)?;
        let (value, len) = parser(text.get(..std::mem::size_of::<Text>())?.try_into().ok()?)?;
        let value = T::try_from(value).ok()?;
        self.window.move_to(start + len);
        Some(value)
    }
}

pub trait Readable {
    #[track_caller]
    fn read(input: &mut Input) -> Self;
}
}
mod output { // Buffered printing.
use super::digits::{self, Room, put};
use super::window::BEFORE_WAITING;
use std::{cell::UnsafeCell, io::Write, mem::MaybeUninit, rc::Rc};

const CAPACITY: usize = 1 << 16;

const UNBUFFERED: usize = 256;

pub struct Output<'a>(Rc<UnsafeCell<Buffer<'a>>>);

#[repr(C)]
struct Buffer<'a> {
    sink: Box<dyn Write + 'a>,
    len: usize,
    sent: usize,
    bytes: [MaybeUninit<u8>; CAPACITY],
}

impl Buffer<'_> {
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
    pub fn stdout() -> Output<'static> {
        STDOUT.with(|out| Output(out.0.clone()))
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

    #[inline(always)]
    pub fn line(&mut self, value: impl Writable) {
        value.write(self);
        self.end_line();
    }

    #[inline]
    pub fn lines(&mut self, values: impl IntoIterator<Item = impl Writable>) {
        values.into_iter().for_each(|value| self.line(value));
    }

    #[track_caller]
    pub fn flush(&mut self) {
        self.buffer().send(true);
    }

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
    pub(super) fn byte(&mut self, byte: u8) {
        self.append(&[byte]);
    }

    #[inline(always)]
    fn end_line(&mut self) {
        self.byte(b'\n');
        if self.buffer().sent < UNBUFFERED {
            self.buffer().send(false);
        }
    }

    #[inline(always)]
    pub(super) fn integer(&mut self, n: u64) {
        self.write_in(
            24,
            #[inline(always)]
            |room| digits::format(n, false, room),
        );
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
mod readable { // How values are read.
use super::{Input, Readable, digits};

macro_rules! read_integers {
    ($parser:ident: $($Integer:ty)*) => {$(
        impl Readable for $Integer {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                match input.quick_integer(digits::$parser) {
                    Some(value) => value,
                    None => input.parse(stringify!($Integer)),
                }
            }
        }
    )*};
}
read_integers!(parse_u64: usize);

macro_rules! read_tuple {
    ($($Part:ident)+) => {
        impl<$($Part: Readable),+> Readable for ($($Part),+) {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                ($($Part::read(input)),+)
            }
        }
    };
}
read_tuple!(A B);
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

#[derive(Default)]
pub(super) struct Window {
    bytes: UnsafeCell<Vec<u8>>,
    cursor: AtomicUsize,
}

impl Window {
    #[inline]
    pub fn of_stdin() -> Rc<Self> {
        thread_local!(static OWN: ManuallyDrop<Rc<Window>> = Default::default());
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

    pub fn consume(&self, len: usize) {
        self.move_to(self.cursor() + len);
    }

    pub fn refill(&self, source: &mut dyn Read) -> bool {
        // SAFETY: no borrow of the bytes outlasts a refill, and `source` cannot reach this window.
        let bytes = unsafe { &mut *self.bytes.get() };
        bytes.drain(..self.cursor.swap(0, Relaxed));
        let kept = bytes.len();
        let start = if bytes.capacity() == 0 { 1 } else { kept };
        bytes.resize(start + bytes.capacity().clamp(1024, BLOCK), b'\n');
        let added = loop {
            match source.read(&mut bytes[start..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.expect("cannot read"),
            }
        };
        bytes.truncate(start + added);
        start + added > kept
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
            let last = last_used.swap(self as *const _ as _, Relaxed).as_ref();
            if let Some(last) = last.filter(|&last| !std::ptr::eq(last, self)) {
                let left = &last.bytes()[last.cursor.swap(last.bytes().len(), Relaxed)..];
                if !left.is_empty() {
                    (*self.bytes.get()).extend(left);
                    return true;
                }
            }
        }
        self.refill(&mut std::io::stdin())
    }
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

pub use input::{Input, Readable};
pub use output::{Output, Writable};
}

pub mod range { // Ranges of indices, resolved and checked in one place.
use std::ops::{Bound, Range, RangeBounds};

#[inline]
#[track_caller]
pub fn resolve(range: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    let too_far = "a range reaches past usize::MAX";
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&start) => start.checked_add(1).expect(too_far),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&end) => end.checked_add(1).expect(too_far),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    if start > end || end > len {
        // A message borrows what it shows. Copies let the originals stay in registers.
        let (range, len) = (start..end, len);
        panic!("range {range:?} is not within 0..{len}");
    }
    start..end
}
}

pub mod structures { // Data structures.
mod folds { // Folds over ranges of a sequence.
pub(super) mod sparse_table { // Folds over ranges of a fixed array, in constant time.
use crate::algo::structures::std_traits::debug_as_list;
use crate::algo::algebra::Monoid;
use crate::algo::range::resolve;
use std::ops::RangeBounds;

const BLOCK: usize = 32;

#[derive(Clone)]
pub struct SparseTable<M: Monoid> {
    values: Vec<M::Value>,
    prefixes: Vec<M::Value>,
    suffixes: Vec<M::Value>,
    rows: Vec<Vec<M::Value>>,
}

impl<M: Monoid> SparseTable<M> {
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let (mut prefixes, mut suffixes) = (values.clone(), values.clone());
        for (prefixes, suffixes) in prefixes.chunks_mut(BLOCK).zip(suffixes.chunks_mut(BLOCK)) {
            for i in 1..prefixes.len() {
                let j = suffixes.len() - i;
                prefixes[i] = M::combine(&prefixes[i - 1], &prefixes[i]);
                suffixes[j - 1] = M::combine(&suffixes[j - 1], &suffixes[j]);
            }
        }
        let blocks: Vec<_> = suffixes.iter().step_by(BLOCK).cloned().collect();
        let mut rows = Vec::new();
        while 1 << rows.len() < blocks.len() {
            let half = 1 << rows.len();
            let mut row = vec![M::identity(); blocks.len()];
            for middle in (half..blocks.len()).step_by(2 * half) {
                for i in (middle - half + 1..middle).rev() {
                    row[i - 1] = M::combine(&blocks[i], &row[i]);
                }
                for i in middle + 1..blocks.len().min(middle + half) {
                    row[i] = M::combine(&row[i - 1], &blocks[i - 1]);
                }
            }
            rows.push(row);
        }
        Self { values, prefixes, suffixes, rows }
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value {
        self.fold(index..=index)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = M::Value> + ExactSizeIterator + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    #[inline]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        let range = resolve(range, self.values.len());
        let (first, last) = (range.start / BLOCK, range.end.saturating_sub(1) / BLOCK);
        if first >= last {
            return M::fold(&self.values[range]);
        }
        let row = &self.rows[(first ^ last).ilog2() as usize];
        let left = M::combine(&self.suffixes[range.start], &row[first]);
        let right = M::combine(&row[last], &self.prefixes[range.end - 1]);
        M::combine(&left, &right)
    }
}

debug_as_list!([M: Monoid] SparseTable<M>, M::Value);
}
}
mod std_traits { // The traits of std that collections have.
macro_rules! debug_as_list {
    ([$($generics:tt)*] $Type:ty, $Value:ty) => {
        impl<$($generics)*> std::fmt::Debug for $Type
        where
            $Value: std::fmt::Debug,
        {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.debug_list().entries(self.iter()).finish()
            }
        }
    };
}

pub(super) use debug_as_list;
}

pub use folds::sparse_table::SparseTable;
}

pub mod tree { // Rooted trees, paths and dynamic forests.
mod peel { // Rooting a forest without lists of neighbours.
use crate::algo::algebra::make_room;

#[track_caller]
pub(super) fn peel_leaves(
    n: usize,
    edges: impl IntoIterator<Item = (usize, usize)>,
) -> Vec<(u32, u32)> {
    make_room::<usize>(n);
    // Each vertex's degree and the xor of its neighbours, which for a leaf is its one neighbour.
    let (mut around, mut count) = (vec![(0u32, 0u32); n], 0);
    for (u, v) in edges {
        assert!(u < n && v < n, "edge ({u}, {v}) is not within 0..{n}");
        around[u] = (around[u].0 + 1, around[u].1 ^ v as u32);
        around[v] = (around[v].0 + 1, around[v].1 ^ u as u32);
        count += 1;
    }
    let mut peeled = Vec::with_capacity(count);
    for start in 1..n {
        // A vertex that becomes a leaf after the scan has passed it is taken at once.
        let mut leaf = start;
        while (1..=start).contains(&leaf) && around[leaf].0 == 1 {
            let parent = std::mem::take(&mut around[leaf]).1;
            peeled.push((parent, leaf as u32));
            let (degree, neighbours) = &mut around[parent as usize];
            (*degree, *neighbours, leaf) =
                (*degree - 1, *neighbours ^ leaf as u32, parent as usize);
        }
    }
    assert!(peeled.len() == count, "not a forest: the edges hold a cycle");
    peeled
}
}
mod tree { // A rooted tree.
use super::peel::peel_leaves;
use crate::algo::algebra::{Min, make_room};
use crate::algo::graph::IntoEdge;
use crate::algo::structures::SparseTable;

#[derive(Clone, Copy, Debug, Default)]
struct Place {
    top: u32,
    above: u32,
    depth: u32,
}

#[derive(Clone, Debug)]
pub struct Tree {
    // By vertex:
    positions: Vec<u32>,
    sizes: Vec<u32>,
    // By position:
    vertices: Vec<u32>,
    places: Vec<Place>,
    parent_positions: SparseTable<Min<u32>>,
}

impl Tree {
    #[track_caller]
    pub fn from_edges(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<()>>) -> Self {
        let edges =
            peel_leaves(n, edges.into_iter().map(IntoEdge::into_edge).map(|(u, v, ())| (u, v)));
        assert!(edges.len() + 1 == n, "not a tree: it is not connected");
        Self::build(0, edges.iter().rev().map(|&(parent, child)| (parent as usize, child as usize)))
    }

    #[track_caller]
    pub fn from_parents(parents: &[usize]) -> Self {
        let edges = parents.iter().enumerate().map(|(i, &parent)| (parent, i + 1));
        if edges.clone().all(|(parent, child)| parent < child) {
            return Self::build(0, edges);
        }
        Self::from_edges(parents.len() + 1, edges)
    }

    fn build(
        root: usize,
        edges: impl DoubleEndedIterator<Item = (usize, usize)> + ExactSizeIterator + Clone,
    ) -> Self {
        let n = edges.len() + 1;
        make_room::<usize>(n);
        // For each vertex, the size of its subtree, and of its largest child until that is placed.
        let mut counts = vec![(1u32, 0u32); n];
        for (parent, child) in edges.clone().rev() {
            let ((size, largest), more) = (counts[parent], counts[child].0);
            counts[parent] = (size + more, largest.max(more));
        }
        let sizes: Vec<u32> = counts.iter().map(|&(size, _)| size).collect();
        let (mut positions, mut vertices, mut parents) =
            (vec![0; n], vec![root as u32; n], vec![0; n]);
        for (parent, child) in edges {
            // The largest child comes first; the others fill the subtree from its end.
            let (unfilled, largest) = &mut counts[parent];
            let heavy = u32::from(sizes[child] == *largest);
            *largest *= 1 - heavy;
            *unfilled -= sizes[child] * (1 - heavy);
            let position = positions[parent] + heavy + *unfilled * (1 - heavy);
            positions[child] = position;
            vertices[position as usize] = child as u32;
            parents[position as usize] = positions[parent];
        }
        let mut places = vec![Place::default(); n];
        for (position, &parent) in (1..).zip(&parents[1..]) {
            let Place { top, above, depth } = places[parent as usize];
            let (top, above) =
                if parent + 1 == position { (top, above) } else { (position, parent) };
            places[position as usize] = Place { top, above, depth: depth + 1 };
        }
        Self {
            positions,
            sizes,
            vertices,
            places,
            parent_positions: SparseTable::from_vec(parents),
        }
    }

    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    #[inline]
    #[track_caller]
    pub fn vertex_at(&self, position: usize) -> usize {
        self.vertices[position] as usize
    }

    #[inline]
    #[track_caller]
    pub fn position(&self, vertex: usize) -> usize {
        self.positions[vertex] as usize
    }

    #[inline]
    #[track_caller]
    pub fn lca(&self, u: usize, v: usize) -> usize {
        self.vertex_at(self.lca_position(u, v))
    }

    #[inline]
    #[track_caller]
    fn lca_position(&self, u: usize, v: usize) -> usize {
        // After the first and up to the second, all are below the answer, and one is its child.
        let (a, b) = (self.position(u), self.position(v));
        a.min(self.parent_positions.fold(a.min(b) + 1..=a.max(b)) as usize)
    }
}
}

pub use tree::Tree;
}
}
