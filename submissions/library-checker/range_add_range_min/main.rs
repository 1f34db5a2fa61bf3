// Bundled by pasteup from crates/solutions/library-checker/range_add_range_min/main.rs

// Range Add Range Min: a lazy segment tree, as adding to each value adds the same to their minimum.
// O(N + Q log N).

use algo::algebra::{Add, Min};
use algo::io::{Input, Output};
use algo::structures::LazySegmentTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut values = LazySegmentTree::<Min<i64>, Add<i64>>::from_vec(input.vec(n));
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, l, r) => values.apply(l..r, input.read()),
            (_, l, r) => out.line(values.fold(l..r)),
        }
    }
}

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
mod action { // Updates of a whole range, and the common ones.
use super::{Bounded, Commutative, Min, Monoid, Ring};
use std::marker::PhantomData;

#[derive(Clone, Copy, Debug)]
pub struct InOrder<T> {
    pub earlier: T,
    pub later: T,
}

pub trait Maps {
    type Map: Clone;

    fn identity_map() -> Self::Map;

    fn compose(maps: InOrder<&Self::Map>) -> Self::Map;
}

impl<M: Commutative> Maps for M {
    type Map = M::Value;
    #[inline]
    fn identity_map() -> M::Value {
        M::identity()
    }
    #[inline]
    fn compose(maps: InOrder<&M::Value>) -> M::Value {
        M::combine(maps.earlier, maps.later)
    }
}

pub trait Action<M: Monoid>: Maps {
    fn apply(map: &Self::Map, fold: &M::Value, len: usize) -> M::Value;

    #[inline]
    fn identity_is_infinite() -> bool {
        false
    }
}

#[derive(Clone, Debug)]
pub struct Add<T>(PhantomData<T>);

impl<T: Ring> Monoid for Add<T> {
    type Value = T;
    #[inline]
    fn identity() -> T {
        T::zero()
    }
    #[inline]
    fn combine(first: &T, second: &T) -> T {
        *first + *second
    }
}

impl<T: Ring> Commutative for Add<T> {}

pub trait Extreme: Monoid {}
impl<T: Bounded> Extreme for Min<T> {}

impl<T: Ring + Bounded, M: Extreme<Value = T>> Action<M> for Add<T> {
    #[inline]
    #[track_caller]
    fn apply(&amount: &T, &extreme: &T, _: usize) -> T {
        match infinity::<T, M>() {
            Some(infinity) => add_unless_infinite(extreme, amount, infinity),
            None => extreme + amount,
        }
    }
    fn identity_is_infinite() -> bool {
        infinity::<T, M>().is_some()
    }
}

#[inline]
fn infinity<T: Ring, M: Monoid<Value = T>>() -> Option<T> {
    Some(M::identity()).filter(|&identity| identity != T::zero())
}

#[inline]
#[track_caller]
fn add_unless_infinite<T: Ring + Bounded>(value: T, amount: T, infinity: T) -> T {
    let sum = if value == infinity { value } else { value + amount };
    let zero = T::zero();
    let mistaken = if std::mem::size_of::<T>() <= 2 {
        value == infinity && amount != zero && (amount < zero) != (infinity < zero)
    } else {
        sum == infinity && value != infinity && amount != infinity && T::LEAST < zero
    };
    assert!(!mistaken, "under Add the type's limit stands for an infinity: use a wider type");
    sum
}
}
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
use std::ops::{Add, AddAssign, Mul, MulAssign, Sub, SubAssign};

pub trait Zero {
    fn zero() -> Self;
}

pub trait One {
}

pub trait Bounded: Copy + PartialOrd {
    const LEAST: Self;
    const GREATEST: Self;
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
}

macro_rules! zero {
    ($($T:ty)*) => {$(
        impl Zero for $T {
            #[inline]
            fn zero() -> Self {
                0 as $T
            }
        }
    )*};
}
zero!(i32 i64);

macro_rules! unsigned_zero {
    ($($T:ty)*) => {$(
        impl Zero for $T {
            #[inline]
            fn zero() -> Self {
                0
            }
        }
    )*};
}
unsigned_zero!(u8 u64 usize);

macro_rules! one {
    ($($T:ty)*) => {$(
        impl One for $T {
        }
    )*};
}
one!(i32 i64 u8 u64 usize);

macro_rules! ring {
    ($($T:ty)*) => {$(
        impl Ring for $T {
        }
    )*};
}
ring!(i32 i64 u8 u64 usize);

macro_rules! bounded {
    ($($T:ty)*) => {$(
        impl Bounded for $T {
            const LEAST: Self = <$T>::MIN;
            const GREATEST: Self = <$T>::MAX;
        }
    )*};
}
bounded!(i32 i64 u8 u64 usize);

impl<A: Bounded, B: Bounded> Bounded for (A, B) {
    const LEAST: Self = (A::LEAST, B::LEAST);
    const GREATEST: Self = (A::GREATEST, B::GREATEST);
}
}
mod processor { // Choosing instructions while the program runs.
#[inline(always)]
pub fn prefetch<T>(items: &[T], index: usize) {
    let _address = items.as_ptr().wrapping_add(index);
    // SAFETY: a prefetch reads nothing and never faults, and every x86-64 has the instruction.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}
}
mod tuples { // Pairs and triples of monoids, which fold each part by itself.
use super::{Action, Add, Commutative, Group, Monoid};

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

macro_rules! tuple_action {
    ($Map:ident: $($M:ident $part:tt),+) => {
        impl<T, $($M: Monoid),+> Action<($($M),+)> for $Map<T>
        where
            $(Self: Action<$M>),+
        {
            #[inline]
            #[track_caller]
            fn apply(map: &Self::Map, fold: &($($M::Value),+), len: usize) -> ($($M::Value),+) {
                ($(<Self as Action<$M>>::apply(map, &fold.$part, len)),+)
            }
            fn identity_is_infinite() -> bool {
                $(<Self as Action<$M>>::identity_is_infinite())||+
            }
        }
    };
}
tuple_action!(Add: A 0, B 1);
tuple_action!(Add: A 0, B 1, C 2);
}

pub use action::{Action, Add, InOrder, Maps};
pub use memory::{large_vec, make_room};
pub use monoid::{Commutative, Group, Monoid};
pub use monoids::Min;
pub use number::{Bounded, Ring};
pub use processor::prefetch;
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
pub(super) fn parse_u8(text: &Text) -> Option<(u64, usize)> {
    match text[BEHIND..] {
        [digit @ b'0'..=b'9', 0..=b' ', ..] => Some(((digit - b'0').into(), 1)),
        _ => parse_u64(text),
    }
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
    pub(super) fn minus_if(&mut self, is_negative: bool) {
        self.write_in(1, |room| put(b"-", room) * usize::from(is_negative));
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
read_integers!(parse_u8: u8);
read_integers!(parse_u64: usize);
read_integers!(parse_i64: i32 i64);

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
read_tuple!(A B C);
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

macro_rules! write_signed {
    ($print:ident: $($Signed:ty)*) => {$(
        impl Writable for $Signed {
            #[inline(always)]
            fn write(&self, out: &mut Output) {
                out.minus_if(*self < 0);
                out.$print(self.unsigned_abs() as _);
            }
        }
    )*};
}
write_signed!(integer: i64);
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
pub(super) mod lazy_segment_tree { // Folds over ranges under updates of whole ranges.
use super::pending_maps::{Folds, PendingMaps, prefetch_above};
use crate::algo::structures::SegmentTree;
use crate::algo::algebra::{Action, Monoid};
use crate::algo::range::resolve;
use std::collections::BTreeSet;
use std::ops::RangeBounds;

#[derive(Clone)]
pub struct LazySegmentTree<M: Monoid, A: Action<M>> {
    tree: SegmentTree<M>,
    pending: PendingMaps<A>,
    unset: BTreeSet<usize>,
}

impl<M: Monoid, A: Action<M>> LazySegmentTree<M, A> {
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let tree = SegmentTree::from_vec(values);
        let pending = PendingMaps::new(tree.leaves());
        Self { tree, pending, unset: BTreeSet::new() }
    }

    pub fn len(&self) -> usize {
        self.tree.len
    }

    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value {
        let leaf = self.tree.leaf(index);
        self.lift(leaf, self.tree.folds[leaf].clone(), 1)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = M::Value> + ExactSizeIterator + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        let range = resolve(range, self.tree.len);
        if range.len() <= 1 {
            return if range.is_empty() { M::identity() } else { self.get(range.start) };
        }
        // Climb from both ends. Maps are applied to the two partial folds, not pushed down.
        let (folds, pending) = (&self.tree.folds[..], &self.pending.maps[..]);
        let (mut a, mut b) = (self.tree.leaf(range.start), self.tree.leaf(range.end - 1));
        prefetch_above(folds, [a, b]);
        prefetch_above(pending, [a / 2, b / 2]);
        let (mut left, mut right) = (folds[a].clone(), folds[b].clone());
        let (mut left_len, mut right_len, mut width) = (1, 1, 1);
        while a ^ b != 1 {
            // A sibling outside the range is read as node 0, the identity.
            let (after, before) = (1 - a % 2, b % 2);
            left = M::combine(&left, &folds[(a ^ 1) * after]);
            right = M::combine(&folds[(b ^ 1) * before], &right);
            (left_len, right_len) = (left_len + width * after, right_len + width * before);
            (a, b, width) = (a / 2, b / 2, width * 2);
            left = A::apply(&pending[a], &left, left_len);
            right = A::apply(&pending[b], &right, right_len);
        }
        self.lift(a, M::combine(&left, &right), range.len())
    }

    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, map: A::Map) {
        let range = resolve(range, self.tree.len);
        if range.is_empty() {
            return;
        }
        assert!(
            !A::identity_is_infinite() || self.unset.range(range.clone()).next().is_none(),
            "new() fills this tree with infinities, which stay so: use from_vec(vec![0; len])"
        );
        let (mut first, mut last) = (self.tree.leaf(range.start), self.tree.leaf(range.end - 1));
        prefetch_above(&self.tree.folds, [first, last]);
        self.pending.apply([first, last], map, &mut self.tree);
        while first > 1 {
            (first, last) = (first / 2, last / 2);
            self.tree.pull(first);
            self.tree.pull(last);
        }
    }

    #[inline]
    #[track_caller]
    fn lift(&self, node: usize, mut fold: M::Value, len: usize) -> M::Value {
        for map in self.pending.upwards(node / 2) {
            fold = A::apply(map, &fold, len);
        }
        fold
    }
}

impl<M: Monoid, A: Action<M>> Folds<A> for SegmentTree<M> {
    #[inline(always)]
    #[track_caller]
    fn map(&mut self, node: usize, map: &A::Map, len: usize) {
        self.folds[node] = A::apply(map, &self.folds[node], len);
    }
}
}
mod pending_maps { // The maps that wait in a segment tree.
use crate::algo::algebra::{InOrder, Maps, prefetch};
use std::ops::Range;

pub(super) trait Folds<A: Maps> {
    fn map(&mut self, node: usize, map: &A::Map, len: usize);
}

#[derive(Clone)]
pub(super) struct PendingMaps<A: Maps> {
    pub maps: Vec<A::Map>,
}

impl<A: Maps> PendingMaps<A> {
    pub fn new(nodes: usize) -> Self {
        Self { maps: vec![A::identity_map(); nodes] }
    }

    #[inline]
    pub fn upwards(&self, node: usize) -> impl Iterator<Item = &A::Map> {
        (0..usize::BITS - node.leading_zeros()).map(move |height| &self.maps[node >> height])
    }

    #[inline]
    #[track_caller]
    pub fn apply(&mut self, [first, last]: [usize; 2], map: A::Map, folds: &mut impl Folds<A>) {
        prefetch_above(&self.maps, [first / 2, last / 2]);
        // Above the fork, the ways down to the two ends are one, and no sibling is in the range.
        let fork = (first ^ last).checked_ilog2();
        let shared = fork.map_or(0, |height| height + 1)..first.ilog2();
        let owed = self.descend(first, shared, A::identity_map(), |owed, _| owed.clone(), folds);
        let Some(height) = fork else {
            return self.give(
                first,
                0,
                &A::compose(InOrder { earlier: &owed, later: &map }),
                folds,
            );
        };
        let owed = self.take(first >> (height + 1), &owed);
        // Below it, the range holds the right siblings of one way, and the left ones of the other.
        // Looking up a sibling's map by its side is quicker than a branch.
        for (leaf, by_side) in
            [(first, [&A::identity_map(), &map]), (last, [&map, &A::identity_map()])]
        {
            let for_sibling = |earlier: &A::Map, sibling: usize| {
                A::compose(InOrder { earlier, later: by_side[sibling % 2] })
            };
            let owed = self.descend(leaf, 0..height, owed.clone(), for_sibling, folds);
            self.give(leaf, 0, &A::compose(InOrder { earlier: &owed, later: &map }), folds);
        }
    }

    #[inline(always)]
    #[track_caller]
    fn descend(
        &mut self,
        leaf: usize,
        heights: Range<u32>,
        mut owed: A::Map,
        for_sibling: impl Fn(&A::Map, usize) -> A::Map,
        folds: &mut impl Folds<A>,
    ) -> A::Map {
        for height in heights.rev() {
            let sibling = (leaf >> height) ^ 1;
            owed = self.take(sibling / 2, &owed);
            self.give(sibling, height, &for_sibling(&owed, sibling), folds);
        }
        owed
    }

    #[inline(always)]
    fn take(&mut self, node: usize, later: &A::Map) -> A::Map {
        let earlier = &std::mem::replace(&mut self.maps[node], A::identity_map());
        A::compose(InOrder { earlier, later })
    }

    #[inline(always)]
    #[track_caller]
    fn give(&mut self, node: usize, height: u32, map: &A::Map, folds: &mut impl Folds<A>) {
        folds.map(node, map, 1 << height);
        if let Some(pending) = self.maps.get_mut(node) {
            *pending = A::compose(InOrder { earlier: pending, later: map });
        }
    }
}

#[inline(always)]
pub(super) fn prefetch_above<T>(nodes: &[T], ends: [usize; 2]) {
    for height in 0..8 {
        for end in ends {
            prefetch(nodes, end >> height);
        }
    }
}
}
pub(super) mod segment_tree { // Folds over ranges under point changes.
use crate::algo::algebra::{Monoid, make_room};
use crate::algo::range::resolve;
use std::ops::RangeBounds;

#[derive(Clone)]
pub struct SegmentTree<M: Monoid> {
    pub(in crate::algo::structures) len: usize,
    pub(in crate::algo::structures) folds: Vec<M::Value>,
}

impl<M: Monoid> SegmentTree<M> {
    pub fn new(len: usize) -> Self {
        make_room::<M::Value>(len);
        Self { len, folds: vec![M::identity(); 2 * len.next_power_of_two()] }
    }

    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let mut tree = Self::new(values.len());
        let leaves = tree.leaves();
        tree.folds[leaves..].iter_mut().zip(values).for_each(|(leaf, value)| *leaf = value);
        (1..leaves).rev().for_each(|node| tree.pull(node));
        tree
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value {
        self.folds[self.leaf(index)].clone()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = M::Value> + ExactSizeIterator + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    #[inline]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        let range = resolve(range, self.len);
        let (mut start, mut end) = (range.start + self.leaves(), range.end + self.leaves());
        if let [first, rest @ ..] = &self.folds[start..end] {
            if rest.len() < 4 {
                return rest.iter().fold(first.clone(), |all, value| M::combine(&all, value));
            }
        }
        let (mut left, mut right) = (M::identity(), M::identity());
        while start < end {
            // Node 0 is the identity: reading it is quicker than a branch that cannot be predicted.
            left = M::combine(&left, &self.folds[start * (start % 2)]);
            right = M::combine(&self.folds[(end - 1) * (end % 2)], &right);
            (start, end) = ((start + 1) / 2, end / 2);
        }
        M::combine(&left, &right)
    }

    #[inline]
    pub(in crate::algo::structures) fn leaves(&self) -> usize {
        self.folds.len() / 2
    }

    #[inline]
    #[track_caller]
    pub(in crate::algo::structures) fn leaf(&self, index: usize) -> usize {
        assert!(index < self.len, "index {index} is not within 0..{}", self.len);
        self.leaves() + index
    }

    #[inline]
    pub(in crate::algo::structures) fn pull(&mut self, node: usize) {
        self.folds[node] = M::combine(&self.folds[2 * node], &self.folds[2 * node + 1]);
    }
}
}
}

pub use folds::lazy_segment_tree::LazySegmentTree;
pub use folds::segment_tree::SegmentTree;
}
}
