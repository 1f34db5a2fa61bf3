// Bundled by pasteup from crates/solutions/library-checker/log_of_set_power_series/main.rs

// The log of a set power series.
//
// Add one member at a time, and keep the inverse of the series too. O(N² 2^N).

use algo::convolution::log_set_series;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n: u32 = input.read();
    out.line(log_set_series(&input.vec::<Mint>(1 << n)));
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
mod number { // What generic code needs of a number.
use std::ops::{Add, AddAssign, Mul, MulAssign, Sub, SubAssign};

pub trait Zero {
    fn zero() -> Self;
}

pub trait One {
    fn one() -> Self;
}

pub trait Ring:
    Copy
    + PartialEq
    + Zero
    + One
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + AddAssign
    + SubAssign
    + MulAssign
{
    #[inline(always)]
    fn column_products<const N: usize>(a: &[[Self; N]], b: &[[Self; N]]) -> [Self; N] {
        let mut sums = [Self::zero(); N];
        for (a, b) in a.iter().zip(b) {
            (0..N).for_each(|j| sums[j] += a[j] * b[j]);
        }
        sums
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

pub use memory::{large_vec, make_room};
pub use number::{One, Ring, Zero};
pub use processor::accelerated;
}

pub mod convolution { // Convolutions: of residues, of integers, and over bit masks.
mod bitwise { // Convolutions whose indices are bit masks.
use crate::algo::algebra::Ring;

pub(super) const BLOCK_BITS: usize = 5;
pub(super) const BLOCK: usize = 1 << BLOCK_BITS;
pub(super) const HALF: usize = BLOCK / 2;
pub(super) type Block<T> = [T; BLOCK];

#[inline(always)]
pub(super) fn interleaved<T: Ring>(pair: impl Fn(usize) -> (T, T)) -> Block<T> {
    let mut block = [T::zero(); BLOCK];
    // With its length hidden, the compiler makes vectors of the loop; if it unrolls it, it does not.
    for j in 0..std::hint::black_box(HALF).min(HALF) {
        (block[2 * j], block[2 * j + 1]) = pair(j);
    }
    block
}

#[track_caller]
pub(super) fn assert_masks<T>(a: &[T], b: &[T]) {
    let fit = a.len() == b.len() && a.len().is_power_of_two();
    assert!(fit, "lengths {} and {} are not one power of two", a.len(), b.len());
}
}
mod set_series { // Functions of set power series.
use super::bitwise::assert_masks;
use super::convolution_subset;
use crate::algo::algebra::Ring;

#[track_caller]
pub fn log_set_series<T: Ring>(s: &[T]) -> Vec<T> {
    assert_masks(s, s);
    assert!(s[0] == T::one(), "log needs a constant term of 1");
    let (mut log, mut inverse) = (vec![T::zero()], vec![T::one()]);
    // With t the highest member, s is u + t·v. Its log gains t·v / u, and its inverse -t·v / u².
    while log.len() < s.len() {
        let slope = convolution_subset(&inverse, &s[log.len()..2 * log.len()]);
        if 2 * log.len() < s.len() {
            inverse.extend(convolution_subset(&inverse, &slope).into_iter().map(|x| T::zero() - x));
        }
        log.extend(slope);
    }
    log
}
}
mod subset { // Convolution over the ways to cut a set in two.
use super::bitwise::{BLOCK, BLOCK_BITS, Block, HALF, assert_masks, interleaved};
use crate::algo::algebra::{Ring, accelerated, make_room};

#[track_caller]
pub fn convolution_subset<T: Ring>(a: &[T], b: &[T]) -> Vec<T> {
    assert_masks(a, b);
    let len = a.len();
    if len < BLOCK {
        let submasks = |k: usize| (0..=k).filter(move |i| i & k == *i);
        let sum = |k| submasks(k).fold(T::zero(), |sum, i| sum + a[i] * b[k ^ i]);
        return (0..len).map(sum).collect();
    }
    make_room::<T>(len);
    let mut product = Product {
        rows: (0..=(len / BLOCK).ilog2()).map(|i| vec![T::zero(); len >> i]).collect(),
        blocks: [(); 3].map(|()| vec![[T::zero(); BLOCK]; len.ilog2() as usize + 1]),
    };
    let factors = [a, b].map(|row| Factor { first: row, middle: &[], stride: 0, last: row });
    // Bit k needs at most k rows of n / 2^(k + 1) for each factor.
    let whole = Part { start: 0, len, terms: 1, wanted: 1 };
    product.multiply(factors, whole, &mut vec![T::zero(); 2 * len]);
    product.rows.swap_remove(0)
}

#[derive(Clone, Copy)]
struct Part {
    start: usize,
    len: usize,
    terms: usize,
    wanted: usize,
}

#[derive(Clone, Copy)]
struct Factor<'a, T> {
    first: &'a [T],
    middle: &'a [T],
    stride: usize,
    last: &'a [T],
}

impl<'a, T: Ring> Factor<'a, T> {
    #[inline(always)]
    fn row(self, i: usize, part: Part) -> &'a [T] {
        match i {
            0 => &self.first[..part.len],
            _ if i + 1 == part.terms => &self.last[..part.len],
            _ => &self.middle[(i - 1) * self.stride..][..part.len],
        }
    }

    #[inline(always)]
    fn merged(self, part: Part, middle: &'a mut [T]) -> Self {
        let half = part.len / 2;
        for i in 1..part.terms {
            let (low, high) = (self.row(i, part), &self.row(i - 1, part)[half..]);
            for ((sum, &x), &y) in middle[(i - 1) * half..].iter_mut().zip(low).zip(high) {
                *sum = x + y;
            }
        }
        Self { first: self.first, middle, stride: half, last: &self.last[half..] }
    }
}

struct Product<T> {
    rows: Vec<Vec<T>>,
    blocks: [Vec<Block<T>>; 3],
}

#[inline(always)]
fn piece<T>(row: &mut [T], part: Part) -> &mut [T] {
    let start = part.start & (row.len() - 1);
    &mut row[start..][..part.len]
}

impl<T: Ring> Product<T> {
    fn multiply(&mut self, factors: [Factor<T>; 2], part: Part, scratch: &mut [T]) {
        accelerated(
            #[inline(always)]
            || match part.len {
                BLOCK => self.multiply_block(factors, part),
                _ => self.split_highest_bit(factors, part, scratch),
            },
        );
    }

    #[inline(always)]
    fn split_highest_bit(&mut self, [a, b]: [Factor<T>; 2], part: Part, scratch: &mut [T]) {
        let len = part.len / 2;
        let with = Part { start: part.start + len, len, terms: part.terms + 1, ..part };
        let without = Part { len, wanted: part.wanted + 1, ..part };
        // First all the unions, with the bit or not.
        let (for_a, rest) = scratch.split_at_mut((part.terms - 1) * len);
        let (for_b, rest) = rest.split_at_mut(for_a.len());
        self.multiply([a.merged(part, for_a), b.merged(part, for_b)], with, rest);
        // Then those without it, which are taken away from them.
        self.multiply([a, b], without, scratch);
        for i in 0..part.wanted {
            let (upper, lower) = self.rows.split_at_mut(i + 1);
            for (x, y) in piece(&mut upper[i], with).iter_mut().zip(piece(&mut lower[0], without)) {
                *x -= *y;
            }
        }
    }

    #[inline(always)]
    fn multiply_block(&mut self, factors: [Factor<T>; 2], part: Part) {
        let ([a, b, sums], zeros) = (&mut self.blocks, [T::zero(); BLOCK]);
        // With the rows of `a` from the highest exponent down, every mask pairs the same rows.
        for i in 0..part.terms {
            a[part.terms - 1 - i].copy_from_slice(factors[0].row(i, part));
            b[i].copy_from_slice(factors[1].row(i, part));
        }
        let terms = part.terms + BLOCK_BITS;
        for last in part.terms..terms {
            (a[last], b[last]) = (zeros, zeros);
            for i in (0..=last).rev() {
                let (row, before) = (&a[i], if i == 0 { &zeros } else { &a[i - 1] });
                a[i] = interleaved(|j| (row[j], row[HALF + j] + before[j]));
                let (row, before) = (&b[i], if i == 0 { &zeros } else { &b[i - 1] });
                b[i] = interleaved(|j| (row[j], row[j] + before[HALF + j]));
            }
        }
        for (i, sum) in sums[..part.wanted + BLOCK_BITS].iter_mut().enumerate() {
            *sum = T::column_products(a, &b[i.min(terms)..terms]);
        }
        for wanted in (part.wanted..part.wanted + BLOCK_BITS).rev() {
            for i in 0..wanted.min(terms) {
                let (row, next) = (&sums[i], &sums[i + 1]);
                sums[i] = interleaved(|j| (row[j], row[HALF + j] - next[j]));
            }
        }
        for (row, sum) in self.rows[..part.wanted].iter_mut().zip(sums) {
            piece(row, part).copy_from_slice(sum);
        }
    }
}
}

pub use set_series::log_set_series;
pub use subset::convolution_subset;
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
use super::digits::{BEHIND, Parser, Text, parse_u64};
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
    pub fn quick_u64(&mut self) -> Option<u64> {
        self.quick_integer(parse_u64)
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
read_integers!(parse_u64: u32);
read_integers!(parse_i64: i64);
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
write_unsigned!(integer: u32);
}

pub use input::{Input, Readable};
pub use output::{Output, Writable};
}

pub mod modint { // Modular integers, with a fixed or a run-time modulus, prime or not.
mod modular { // The modular integer, and its ways in and out.
use super::{Fixed, Modulus, rows};
use crate::algo::algebra::{One, Ring, Zero};
use crate::algo::io::{Input, Output, Readable, Writable};
use std::marker::PhantomData;

pub type ModInt<const M: u32> = Modular<Fixed<M>>;

pub type Mod998244353 = ModInt<998_244_353>;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Modular<M>(u32, PhantomData<M>);

impl<M: Modulus> Modular<M> {
    #[inline]
    #[track_caller]
    pub fn raw(value: u32) -> Self {
        debug_assert!(value < M::get());
        Self(value, PhantomData)
    }

    #[inline]
    pub fn val(self) -> u32 {
        self.0
    }
}

macro_rules! from_integers {
    ($($Unsigned:ty, $Signed:ty);*) => {$(
        impl<M: Modulus> From<$Unsigned> for Modular<M> {
            #[inline]
            fn from(value: $Unsigned) -> Self {
                let value = value as u128;
                let narrow = if value >> 64 == 0 { value } else { value % u128::from(M::get()) };
                Self::raw(M::reduce(narrow as u64))
            }
        }

        impl<M: Modulus> From<$Signed> for Modular<M> {
            #[inline]
            fn from(value: $Signed) -> Self {
                let magnitude = Self::from(value.unsigned_abs());
                if value < 0 { -magnitude } else { magnitude }
            }
        }
    )*};
}
from_integers!(u32, i32; u64, i64);

impl<M: Modulus> Zero for Modular<M> {
    #[inline]
    fn zero() -> Self {
        Self::default()
    }
}

impl<M: Modulus> One for Modular<M> {
    #[inline]
    fn one() -> Self {
        Self::from(1u32)
    }
}

impl<M: Modulus> Ring for Modular<M> {
    #[inline(always)]
    fn column_products<const N: usize>(a: &[[Self; N]], b: &[[Self; N]]) -> [Self; N] {
        rows::column_products(a, b)
    }
}

impl<M: Modulus> Readable for Modular<M> {
    #[inline(always)]
    fn read(input: &mut Input) -> Self {
        match input.quick_u64() {
            Some(value) if value < M::get().into() => Self::raw(value as u32),
            Some(value) => Self::from(value),
            None => Self::from(input.read::<i64>()),
        }
    }
}

impl<M> Writable for Modular<M> {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        self.0.write(out);
    }
}
}
mod modulus { // Where a modular integer's type gets its modulus from.
pub trait Modulus: Copy + Default + Eq + std::hash::Hash {
    const HAS_SPARE_BIT: bool = false;

    fn get() -> u32;

    #[inline]
    fn reduce(value: u64) -> u32 {
        (value % u64::from(Self::get())) as u32
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fixed<const M: u32>;

impl<const M: u32> Modulus for Fixed<M> {
    const HAS_SPARE_BIT: bool = M <= 1 << 31;

    #[inline]
    fn get() -> u32 {
        M
    }
}
}
mod multiplier { // Shoup's multiplication by a fixed residue.
#[derive(Clone, Copy)]
pub struct Multiplier {
    modulus: u32,
    factor: u32,
    share: u32,
}

impl Multiplier {
    #[inline(always)]
    pub fn new(factor: u32, modulus: u32) -> Self {
        Self { modulus, factor, share: ((u64::from(factor) << 32) / u64::from(modulus)) as u32 }
    }

    #[inline(always)]
    pub fn add_to(self, sum: u32, x: u32) -> u32 {
        let reduced = |x: u32| x.min(x.wrapping_sub(self.modulus));
        let quotient = ((u64::from(x) * u64::from(self.share)) >> 32) as u32;
        let product = x.wrapping_mul(self.factor).wrapping_sub(quotient.wrapping_mul(self.modulus));
        reduced(sum + reduced(product))
    }
}
}
mod operators { // Arithmetic on modular integers.
use super::{Modular, Modulus};
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

#[inline]
fn difference<M: Modulus>(a: u32, b: u32) -> Modular<M> {
    let (wrapped, borrowed) = a.overflowing_sub(b);
    let raised = wrapped.wrapping_add(M::get());
    Modular::raw(match M::HAS_SPARE_BIT {
        true => wrapped.min(raised),
        false if borrowed => raised,
        false => wrapped,
    })
}

#[inline]
fn sum<M: Modulus>(a: u32, b: u32) -> Modular<M> {
    if M::HAS_SPARE_BIT {
        let lowered = (a + b).wrapping_sub(M::get());
        return Modular::raw(if (lowered as i32) < 0 { a + b } else { lowered });
    }
    difference(a, M::get() - b)
}

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<M: Modulus, T: Into<Self>> $Op<T> for Modular<M> {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn $op(self, other: T) -> Self {
                let ($a, $b): (Self, Self) = (self, other.into());
                $result
            }
        }

        impl<M: Modulus, T: Into<Self>> $Assign<T> for Modular<M> {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, |a, b| sum(a.val(), b.val()));
operator!(Sub sub, SubAssign sub_assign, |a, b| difference(a.val(), b.val()));
operator!(Mul mul, MulAssign mul_assign, |a, b| {
    Self::from(u64::from(a.val()) * u64::from(b.val()))
});

impl<M: Modulus> Neg for Modular<M> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        difference(0, self.val())
    }
}
}
mod rows { // Operations on rows of residues.
use super::{Modular, Modulus, Multiplier};

#[inline(always)]
pub(super) fn column_products<M: Modulus, const N: usize>(
    a: &[[Modular<M>; N]],
    b: &[[Modular<M>; N]],
) -> [Modular<M>; N] {
    let (modulus, mut sums) = (M::get(), [Modular::raw(0); N]);
    // So many products fit in 64 bits.
    let terms = if modulus > 1 << 30 { 1 } else { 16 };
    let [low, high] = [1, 1 << 32].map(|factor| Multiplier::new(M::reduce(factor), modulus));
    for (a, b) in a.chunks(terms).zip(b.chunks(terms)) {
        let mut wide = [0; N];
        for (a, b) in a.iter().zip(b) {
            for j in 0..N {
                wide[j] += u64::from(a[j].val()) * u64::from(b[j].val());
            }
        }
        for (sum, &wide) in sums.iter_mut().zip(&wide) {
            *sum = if modulus > 1 << 31 {
                *sum + wide
            } else {
                Modular::raw(high.add_to(low.add_to(sum.val(), wide as u32), (wide >> 32) as u32))
            };
        }
    }
    sums
}
}

pub use modular::{Mod998244353, Modular};
pub use modulus::{Fixed, Modulus};
pub use multiplier::Multiplier;
}
}
