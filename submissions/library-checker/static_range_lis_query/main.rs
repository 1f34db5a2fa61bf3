// Bundled by pasteup from crates/solutions/library-checker/static_range_lis_query/main.rs

// Static Range LIS Query: the answers for all ranges are counts in one permutation, which products
// of unit-Monge matrices build from those of the lower and the upper values. O(N log² N + Q log N).

use algo::io::{Input, Output};
use algo::structures::RangeLis;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let lis = RangeLis::new(&input.vec::<u32>(n));
    for _ in 0..queries {
        out.line(lis.length(input.read::<usize>()..input.read()));
    }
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
mod processor { // Choosing instructions while the program runs.
#[inline(always)]
pub fn accelerated<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        unsafe fn compiled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has all four, as was just checked.
        return unsafe { compiled(work) };
    }
    work()
}
}

pub use memory::large_vec;
pub use processor::accelerated;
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
pub(super) fn parse_i64(text: &Text) -> Option<(i64, usize)> {
    let sign_len = usize::from(text[BEHIND] == b'-');
    let (magnitude, len) = parse_magnitude(text, sign_len)?;
    // A product, since a branch on the sign cannot be predicted.
    Some((i64::try_from(magnitude).ok()? * (1 - 2 * sign_len as i64), len))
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
read_integers!(parse_u64: u32 usize);
read_integers!(parse_i64: i32);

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

pub mod sequence { // Algorithms on slices.
mod compression { // Coordinate compression.
use std::ops::{Bound, Range, RangeBounds};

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

    pub fn sorted(&self) -> &[T] {
        &self.sorted
    }

    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.sorted.iter()
    }

    #[inline]
    pub fn rank(&self, value: &T) -> usize {
        // While they fit in the cache, the fewest comparisons are quickest.
        if self.sorted.len() < 1 << 14 {
            return self.sorted.partition_point(|other| other < value);
        }
        self.search::<1>(|_, other| other < value)[0]
    }

    #[inline]
    pub fn ranks_within(&self, range: impl RangeBounds<T>) -> Range<usize> {
        let is_before = |value: &T| match range.start_bound() {
            Bound::Included(start) => value < start,
            Bound::Excluded(start) => value <= start,
            Bound::Unbounded => false,
        };
        let is_not_after = |value: &T| match range.end_bound() {
            Bound::Included(end) => value <= end,
            Bound::Excluded(end) => value < end,
            Bound::Unbounded => true,
        };
        let [start, end] = self
            .search(|side, value| if side == 0 { is_before(value) } else { is_not_after(value) });
        start..end.max(start)
    }

    #[inline(always)]
    fn search<const N: usize>(&self, is_before: impl Fn(usize, &T) -> bool) -> [usize; N] {
        let (mut counts, mut unknown) = ([0; N], self.sorted.len());
        while unknown > 16 {
            let quarter = unknown / 4;
            for (search, count) in counts.iter_mut().enumerate() {
                // SAFETY: `count + unknown` never passes the length.
                let tried = |k| unsafe { self.sorted.get_unchecked(*count + k * quarter) };
                let passes = |k| usize::from(is_before(search, tried(k)));
                *count += quarter * (passes(1) + passes(2) + passes(3));
            }
            unknown -= 3 * quarter;
        }
        for (search, count) in counts.iter_mut().enumerate() {
            let rest = &self.sorted[*count..][..unknown];
            *count += rest.partition_point(|value| is_before(search, value));
        }
        counts
    }
}
}

pub use compression::Compression;
}

pub mod structures { // Data structures.
mod queries { // Order statistics and other queries on fixed arrays.
pub(super) mod digit_level { // One level of a wavelet matrix in base 4.
use std::ops::Range;

#[derive(Clone, Debug)]
pub(in crate::algo::structures) struct DigitLevel {
    pub shift: u32,
    words: Vec<Word>,
    starts: [usize; 4],
}

#[derive(Clone, Debug)]
#[repr(align(32))]
struct Word {
    low: u64,
    high: u64,
    below: [u32; 3],
}

impl DigitLevel {
    pub(in crate::algo::structures) fn sort(items: &mut Vec<u32>, shift: u32) -> Self {
        let (mut words, mut below) = (Vec::with_capacity(items.len() / 64 + 2), [0; 3]);
        for chunk in items.chunks(64).chain([&[][..]]) {
            let [low, high] = [shift, shift + 1].map(|bit| {
                chunk.iter().rev().fold(0, |bits, item| 2 * bits + u64::from(item >> bit & 1))
            });
            let word = Word { low, high, below };
            below = word.count_below(u64::MAX.checked_shr(64 - chunk.len() as u32).unwrap_or(0));
            words.push(word);
        }
        let starts = [0, below[0], below[1], below[2]].map(|start| start as usize);
        let (mut sorted, mut next) = (vec![0; items.len()], starts);
        for &item in &*items {
            let place = &mut next[(item >> shift) as usize % 4];
            sorted[*place] = item;
            *place += 1;
        }
        *items = sorted;
        Self { shift, words, starts }
    }

    #[inline(always)]
    pub(in crate::algo::structures) fn follow(
        &self,
        range: Range<usize>,
        choose: impl FnOnce([usize; 3]) -> usize,
    ) -> (usize, usize, Range<usize>) {
        let (from, to) = (self.below_each(range.start), self.below_each(range.end));
        let digit = choose([to[1] - from[1], to[2] - from[2], to[3] - from[3]]) % 4;
        let moved = |below: &[usize; 5]| self.starts[digit] + below[digit + 1] - below[digit];
        (digit, to[digit] - from[digit], moved(&from)..moved(&to))
    }

    #[inline(always)]
    fn below_each(&self, len: usize) -> [usize; 5] {
        let [one, two, three] = self.words[len / 64].count_below((1 << (len % 64)) - 1);
        [0, one as usize, two as usize, three as usize, len]
    }
}

impl Word {
    #[inline(always)]
    fn count_below(&self, mask: u64) -> [u32; 3] {
        let count = |i: usize, others: u64| self.below[i] + (mask & !others).count_ones();
        [count(0, self.high | self.low), count(1, self.high), count(2, self.high & self.low)]
    }
}
}
pub(super) mod range_lis { // The longest increasing subsequence of any range of a fixed array.
use crate::algo::structures::WaveletMatrix;
use crate::algo::range::resolve;
use std::ops::RangeBounds;

const SHORT: usize = 64;

#[derive(Clone, Debug)]
pub struct RangeLis {
    origins: WaveletMatrix<u32>,
}

impl RangeLis {
    pub fn new<T: Ord>(values: &[T]) -> Self {
        let mut order: Vec<u32> = (0..values.len() as u32).rev().collect();
        order.sort_by_key(|&index| &values[index as usize]);
        Self { origins: WaveletMatrix::from_vec(comb(&inverse(&order))) }
    }

    #[track_caller]
    pub fn length(&self, range: impl RangeBounds<usize>) -> usize {
        let range = resolve(range, self.origins.len());
        self.origins.count_within(range.clone(), ..=range.start as u32)
    }
}

fn inverse(permutation: &[u32]) -> Vec<u32> {
    let mut inverse = vec![0; permutation.len()];
    permutation.iter().zip(0..).for_each(|(&image, index)| inverse[image as usize] = index);
    inverse
}

fn halves(permutation: &[u32]) -> Vec<u32> {
    let (n, half) = (permutation.len(), permutation.len() as u32 / 2);
    let (mut parts, mut lows) = (vec![0; 2 * n], 0);
    for (&value, index) in permutation.iter().zip(0..) {
        let place = if value < half { lows } else { half + index - lows } as usize;
        (parts[place], parts[n + place]) = (index, value.min(value.wrapping_sub(half)));
        lows += u32::from(value < half);
    }
    parts
}

fn part_of(halves: &[u32], upper: bool) -> (&[u32], &[u32]) {
    let n = halves.len() / 2;
    let part = if upper { n / 2..n } else { 0..n / 2 };
    (&halves[part.clone()], &halves[n..][part])
}

fn comb(permutation: &[u32]) -> Vec<u32> {
    let n = permutation.len();
    if n <= 1 {
        return vec![0; n];
    }
    // At the indices of the other half, strands go straight down.
    let parts = halves(permutation);
    let [upper, lower] = [false, true].map(|side| part_of(&parts, side)).map(|(indices, part)| {
        let mut origins: Vec<u32> = (1..=n as u32).collect();
        for (&index, origin) in indices.iter().zip(comb(part)) {
            origins[index as usize] =
                origin.checked_sub(1).map_or(0, |at| indices[at as usize] + 1);
        }
        origins
    });
    // Name each strand by where it passes between the halves, and list them by start and by end.
    let mut by_start: Vec<u32> = (0..n as u32).collect();
    by_start.sort_by_key(|&middle| upper[middle as usize]);
    let ends: Vec<usize> = (0..n).filter(|&end| lower[end] != 0).collect();
    let (mut by_end, mut leaves_right) = (Vec::with_capacity(n), vec![true; n]);
    for middle in ends.iter().map(|&end| lower[end] - 1) {
        by_end.push(middle);
        leaves_right[middle as usize] = false;
    }
    by_end.extend((0..n as u32).filter(|&middle| leaves_right[middle as usize]));
    let mut origins = vec![0; n];
    for (&middle, rank) in by_start.iter().zip(sticky_product(&by_start, &by_end)) {
        if let Some(&end) = ends.get(rank as usize) {
            origins[end] = upper[middle as usize];
        }
    }
    origins
}

fn sticky_product(by_start: &[u32], by_end: &[u32]) -> Vec<u32> {
    let n = by_start.len();
    if by_start.windows(2).all(|pair| pair[0] < pair[1]) {
        return inverse(by_end);
    } else if n <= SHORT {
        return crossing_by_crossing(by_start, by_end);
    }
    // Each strand's end and start as its own half has them, and whether that is the upper half.
    let (mut end_of, mut start_of) = (vec![(0, false); n], vec![(0, false); n]);
    let (start_parts, end_parts) = (halves(by_start), halves(by_end));
    for upper in [false, true] {
        let ((starts, a), (ends, b)) = (part_of(&start_parts, upper), part_of(&end_parts, upper));
        for (&start, rank) in starts.iter().zip(sticky_product(a, b)) {
            let end = ends[rank as usize];
            (end_of[start as usize], start_of[end as usize]) = ((end, upper), (start, upper));
        }
    }
    // Tiskin's steady ant: a strand on the wrong side of a falling border moves onto it.
    let mut border = n as u32;
    let place = |((end, upper), start): ((u32, bool), u32)| {
        if upper != (end < border) {
            return end;
        }
        loop {
            border -= 1;
            let (other, upper) = start_of[border as usize];
            if upper == (other <= start) {
                return border;
            }
        }
    };
    end_of.into_iter().zip(0..).map(place).collect()
}

fn crossing_by_crossing(by_start: &[u32], by_end: &[u32]) -> Vec<u32> {
    let (mut starts, mut ends) = (inverse(by_start), inverse(by_end));
    for next in 1..ends.len() {
        let (mut at, end, mut start) = (next, ends[next], starts[next]);
        while at > 0 && ends[at - 1] > end {
            (ends[at], starts[at]) = (ends[at - 1], start.min(starts[at - 1]));
            (start, at) = (start.max(starts[at - 1]), at - 1);
        }
        (ends[at], starts[at]) = (end, start);
    }
    inverse(&starts)
}
}
pub(super) mod wavelet_matrix { // Order statistics over ranges of a fixed array.
use crate::algo::structures::queries::digit_level::DigitLevel;
use crate::algo::algebra::accelerated;
use crate::algo::range::resolve;
use crate::algo::sequence::Compression;
use std::ops::{Range, RangeBounds};

#[derive(Clone, Debug)]
pub struct WaveletMatrix<T> {
    len: usize,
    ranks: Compression<T>,
    levels: Vec<DigitLevel>,
}

impl<T: Ord + Clone> WaveletMatrix<T> {
    pub fn from_vec(values: Vec<T>) -> Self {
        assert!(u32::try_from(values.len()).is_ok(), "too many values");
        let ranks = Compression::new(values.iter().cloned());
        let mut items: Vec<u32> = values.iter().map(|value| ranks.rank(value) as u32).collect();
        let shifts = (0..usize::BITS - ranks.sorted().len().leading_zeros()).step_by(2).rev();
        let levels = shifts.map(|shift| DigitLevel::sort(&mut items, shift)).collect();
        Self { len: values.len(), levels, ranks }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[track_caller]
    pub fn count_within(
        &self,
        range: impl RangeBounds<usize>,
        values: impl RangeBounds<T>,
    ) -> usize {
        let (range, ranks) = (resolve(range, self.len), self.ranks.ranks_within(values));
        self.count_below(range.clone(), ranks.end) - self.count_below(range, ranks.start)
    }

    fn count_below(&self, range: Range<usize>, rank: usize) -> usize {
        self.descend(range, |shift, _, _| (rank >> shift) % 4).1
    }

    #[inline]
    fn descend(
        &self,
        range: Range<usize>,
        choose: impl Fn(u32, usize, [usize; 3]) -> usize,
    ) -> (usize, usize) {
        accelerated(
            #[inline(always)]
            || {
                let (mut range, mut rank, mut count) = (range, 0, 0);
                for level in &self.levels {
                    let (digit, below, moved) =
                        level.follow(range, |below| choose(level.shift, count, below));
                    (range, rank, count) = (moved, 4 * rank + digit, count + below);
                }
                (rank, count)
            },
        )
    }
}
}
}

pub use queries::range_lis::RangeLis;
pub use queries::wavelet_matrix::WaveletMatrix;
}
}
