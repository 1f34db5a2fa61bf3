// Bundled by pasteup from crates/solutions/library-checker/dynamic_sequence_range_affine_range_sum/main.rs

// Dynamic Sequence Range Affine Range Sum: a balanced search tree keyed by position. Any range can
// be split off as a subtree, which takes a map or a reversal lazily. O(N + Q log(N + Q)).

use algo::algebra::{Affine, Sum};
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::DynamicSequence;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut values = DynamicSequence::<Sum<Mint>, Affine<Mint>>::from_vec(input.vec(n));
    for _ in 0..q {
        match input.read::<(u8, usize)>() {
            (0, i) => values.insert(i, input.read()),
            (1, i) => _ = values.remove(i),
            (2, l) => values.reverse(l..input.read::<usize>()),
            (3, l) => values.apply(l..input.read::<usize>(), input.read()),
            (_, l) => out.line(values.fold(l..input.read::<usize>())),
        }
    }
}

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
mod action { // Updates of a whole range, and the common ones.
use super::{Monoid, Ring, Sum};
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

pub trait Action<M: Monoid>: Maps {
    fn apply(map: &Self::Map, fold: &M::Value, len: usize) -> M::Value;
}

#[derive(Clone, Debug)]
pub struct Affine<T>(PhantomData<T>);

impl<T: Ring> Monoid for Affine<T> {
    type Value = (T, T);
    #[inline]
    fn identity() -> (T, T) {
        (T::one(), T::zero())
    }
    #[inline]
    fn combine(&(a, b): &(T, T), &(c, d): &(T, T)) -> (T, T) {
        (c * a, d.plus_products((c, b), (T::zero(), T::zero())))
    }
}

impl<T: Ring> Action<Sum<T>> for Affine<T> {
    #[inline]
    fn apply(&(a, b): &(T, T), sum: &T, len: usize) -> T {
        T::zero().plus_products((a, *sum), (b, T::from_count(len)))
    }
}

macro_rules! maps_by_monoid {
    ($Maps:ident: $Bound:ident) => {
        impl<T: $Bound> Maps for $Maps<T> {
            type Map = <Self as Monoid>::Value;
            #[inline]
            fn identity_map() -> Self::Map {
                Self::identity()
            }
            #[inline]
            fn compose(maps: InOrder<&Self::Map>) -> Self::Map {
                Self::combine(maps.earlier, maps.later)
            }
        }
    };
}
maps_by_monoid!(Affine: Ring);

#[derive(Clone, Debug)]
pub struct NoAction;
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
}
mod monoids { // The common monoids.
use super::{Commutative, Monoid, Zero};
use std::{marker::PhantomData, ops};

#[derive(Clone, Debug)]
pub struct Sum<T>(PhantomData<T>);

impl<T: Copy + Zero + ops::Add<Output = T>> Monoid for Sum<T> {
    type Value = T;
    #[inline]
    fn identity() -> T {
        T::zero()
    }
    #[inline]
    fn combine(left: &T, right: &T) -> T {
        *left + *right
    }
}

impl<T> Commutative for Sum<T> where Self: Monoid {}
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
    fn from_count(count: usize) -> Self;

    #[inline]
    fn plus_products(self, (a, b): (Self, Self), (c, d): (Self, Self)) -> Self {
        self + a * b + c * d
    }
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

pub use action::{Action, Affine, InOrder, NoAction};
pub use memory::large_vec;
pub use monoid::{Commutative, Monoid};
pub use monoids::Sum;
pub use number::{One, Ring, Zero};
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
read_integers!(parse_u8: u8);
read_integers!(parse_u64: usize);
read_integers!(parse_i64: i64);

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
write_unsigned!(integer: u32);
}

pub use input::{Input, Readable};
pub use output::{Output, Writable};
}

pub mod modint { // Modular integers, with a fixed or a run-time modulus, prime or not.
mod modular { // The modular integer, and its ways in and out.
use super::{Fixed, Modulus};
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
from_integers!(u32, i32; u64, i64; usize, isize);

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
    #[inline]
    fn from_count(count: usize) -> Self {
        if count < M::get() as usize { Self::raw(count as u32) } else { Self::from(count) }
    }

    #[inline]
    fn plus_products(self, (a, b): (Self, Self), (c, d): (Self, Self)) -> Self {
        if M::get() > 1 << 31 {
            return self + a * b + c * d;
        }
        let wide = |x: Self| u64::from(x.0);
        Self::from(wide(self) + wide(a) * wide(b) + wide(c) * wide(d))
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

pub use modular::{Mod998244353, Modular};
pub use modulus::{Fixed, Modulus};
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
mod balanced { // Sequences and ordered sets on balanced search trees.
pub(super) mod core { // Weight-balanced search trees.
use crate::algo::algebra::prefetch;
use std::{cmp::Ordering, ops::Range};

pub(in crate::algo::structures) const EMPTY: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(in crate::algo::structures) struct Node<I> {
    pub children: [u32; 2],
    pub len: u32,
    pub item: I,
}

pub(in crate::algo::structures) trait Item: Clone {
    type Debt;

    fn take_debt(&mut self) -> Option<Self::Debt>;

    fn pay(node: &mut Node<Self>, debt: &Self::Debt);

    fn summarise(nodes: &mut [Node<Self>], id: u32);
}

#[derive(Clone, Debug)]
pub(in crate::algo::structures) struct Forest<I> {
    nodes: Vec<Node<I>>,
    unused: Vec<u32>,
    frozen: u32,
}

impl<I: Item> Forest<I> {
    pub fn build(items: impl Iterator<Item = I>) -> (Self, u32) {
        let nodes: Vec<_> = items.map(|item| Node { children: [EMPTY; 2], len: 1, item }).collect();
        assert!(nodes.len() < EMPTY as usize, "too many values");
        let mut forest = Self { nodes, unused: Vec::new(), frozen: 0 };
        let root = forest.link_evenly(0, forest.nodes.len() as u32);
        (forest, root)
    }

    fn link_evenly(&mut self, start: u32, end: u32) -> u32 {
        if start == end {
            return EMPTY;
        }
        let middle = start + (end - start) / 2;
        let children = [self.link_evenly(start, middle), self.link_evenly(middle + 1, end)];
        self.attach(middle, children)
    }

    #[inline]
    pub fn root(&self, tree: u32) -> Option<&Node<I>> {
        self.nodes.get(tree as usize)
    }

    #[inline]
    pub fn len(&self, tree: u32) -> usize {
        self.root(tree).map_or(0, |node| node.len as usize)
    }

    #[inline(always)]
    pub fn look_ahead(&self, children: [u32; 2]) {
        for child in children.into_iter().filter_map(|child| self.root(child)) {
            child
                .children
                .into_iter()
                .filter(|&next| next != EMPTY)
                .for_each(|next| prefetch(&self.nodes, next as usize));
        }
    }

    fn allocate(&mut self, node: Node<I>) -> u32 {
        let Some(id) = self.unused.pop() else {
            assert!(self.nodes.len() < EMPTY as usize, "too many values");
            self.nodes.push(node);
            return self.nodes.len() as u32 - 1;
        };
        self.nodes[id as usize] = node;
        id
    }

    #[inline(always)]
    pub fn thaw(&mut self, id: u32) -> (u32, &mut Node<I>) {
        let id = if id < self.frozen { self.allocate(self.nodes[id as usize].clone()) } else { id };
        (id, &mut self.nodes[id as usize])
    }

    #[inline(always)]
    pub fn open(&mut self, tree: u32) -> (u32, [u32; 2]) {
        let (id, node) = self.thaw(tree);
        let mut children = node.children;
        let debt = node.item.take_debt();
        self.look_ahead(children);
        if let Some(debt) = debt {
            for child in children.iter_mut().filter(|child| **child != EMPTY) {
                let (thawed, node) = self.thaw(*child);
                I::pay(node, &debt);
                *child = thawed;
            }
        }
        (id, children)
    }

    #[inline(always)]
    pub fn attach(&mut self, id: u32, children: [u32; 2]) -> u32 {
        let len = self.len(children[0]) + 1 + self.len(children[1]);
        let node = &mut self.nodes[id as usize];
        (node.children, node.len) = (children, len as u32);
        I::summarise(&mut self.nodes, id);
        id
    }

    #[inline(always)]
    fn heavy_side(lens: [usize; 2]) -> Option<usize> {
        (0..2).find(|&side| lens[side] + 1 > 3 * (lens[1 - side] + 1))
    }

    #[inline(always)]
    pub fn join(&mut self, id: u32, children: [u32; 2]) -> u32 {
        match Self::heavy_side(children.map(|child| self.len(child))) {
            None => self.attach(id, children),
            Some(side) => self.join_into(side, id, children),
        }
    }

    fn join_into(&mut self, side: usize, id: u32, children: [u32; 2]) -> u32 {
        // Pairs are written heavy side first.
        let mirror = |[a, b]: [u32; 2]| if side == 0 { [a, b] } else { [b, a] };
        let (top, below) = self.open(children[side]);
        let [outer, inner] = mirror(below);
        let joined = self.join(id, mirror([inner, children[1 - side]]));
        if Self::heavy_side([self.len(outer), self.len(joined)]).is_none() {
            return self.attach(top, mirror([outer, joined]));
        }
        let (next, below) = self.open(joined);
        let [near, far] = mirror(below);
        let [a, b, c] = [outer, near, far].map(|tree| self.len(tree));
        if Self::heavy_side([a, b]).or(Self::heavy_side([a + 1 + b, c])).is_none() {
            let lowered = self.attach(top, mirror([outer, near]));
            return self.attach(next, mirror([lowered, far]));
        }
        let (middle, below) = self.open(near);
        let [first, second] = mirror(below);
        let halves =
            [self.attach(top, mirror([outer, first])), self.attach(next, mirror([second, far]))];
        self.attach(middle, mirror(halves))
    }

    pub fn open_at(&mut self, tree: u32, index: usize) -> (u32, [u32; 2]) {
        let (id, [left, right]) = self.open(tree);
        let own = self.len(left);
        match index.cmp(&own) {
            Ordering::Equal => (id, [left, right]),
            Ordering::Less => {
                let (found, [before, after]) = self.open_at(left, index);
                (found, [before, self.join(id, [after, right])])
            }
            Ordering::Greater => {
                let (found, [before, after]) = self.open_at(right, index - own - 1);
                (found, [self.join(id, [left, before]), after])
            }
        }
    }

    pub fn edit(
        &mut self,
        tree: u32,
        range: Range<usize>,
        change: impl FnOnce(&mut Self, u32) -> u32,
    ) -> u32 {
        // The nodes just outside the range are set aside, and join the parts again.
        let len = self.len(tree);
        let after = (range.end < len).then(|| self.open_at(tree, range.end));
        let through = after.map_or(tree, |(_, [through, _])| through);
        let before = (range.start > 0).then(|| self.open_at(through, range.start - 1));
        let mut tree = change(self, before.map_or(through, |(_, [_, part])| part));
        assert!(len - range.len() + self.len(tree) < EMPTY as usize, "too many values");
        if let Some((id, [first, _])) = before {
            tree = self.join(id, [first, tree]);
        }
        after.map_or(tree, |(id, [_, last])| self.join(id, [tree, last]))
    }

    pub fn concat(&mut self, first: u32, second: u32) -> u32 {
        if first == EMPTY || second == EMPTY {
            return first.min(second);
        }
        assert!(self.len(first) + self.len(second) < EMPTY as usize, "too many values");
        let (rest, id) = self.detach(second, 0);
        self.join(id, [first, rest])
    }

    pub fn insert(&mut self, tree: u32, index: usize, item: I) -> u32 {
        if tree == EMPTY {
            return self.allocate(Node { children: [EMPTY; 2], len: 1, item });
        }
        let (id, [left, right]) = self.open(tree);
        let children = match index.checked_sub(self.len(left) + 1) {
            None => [self.insert(left, index, item), right],
            Some(index) => [left, self.insert(right, index, item)],
        };
        self.join(id, children)
    }

    pub fn remove(&mut self, tree: u32, index: usize) -> (u32, &I) {
        let (rest, id) = self.detach(tree, index);
        self.unused.push(id);
        (rest, &self.nodes[id as usize].item)
    }

    fn detach(&mut self, tree: u32, index: usize) -> (u32, u32) {
        let (id, mut children) = self.open(tree);
        let own = self.len(children[0]);
        if index == own {
            return (self.concat(children[0], children[1]), id);
        }
        let (side, index) = if index < own { (0, index) } else { (1, index - own - 1) };
        let detached;
        (children[side], detached) = self.detach(children[side], index);
        (self.join(id, children), detached)
    }
}
}
pub(super) mod dynamic_sequence { // A sequence with insertion, removal, reversal, range updates and folds.
use super::{core::Forest, lazy_items::Slot};
use crate::algo::algebra::{Action, Commutative, Monoid, NoAction};
use crate::algo::range::resolve;
use std::ops::RangeBounds;

#[derive(Clone)]
pub struct DynamicSequence<M: Monoid, A: Action<M> = NoAction> {
    forest: Forest<Slot<M, A>>,
    root: u32,
}

impl<M: Monoid, A: Action<M>> DynamicSequence<M, A> {
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let (forest, root) = Forest::build(values.into_iter().map(Slot::new));
        Self { forest, root }
    }

    pub fn len(&self) -> usize {
        self.forest.len(self.root)
    }

    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value {
        self.fold(index..=index)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = M::Value> + ExactSizeIterator + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    #[track_caller]
    pub fn insert(&mut self, index: usize, value: M::Value) {
        resolve(index..index, self.len());
        self.root = self.forest.insert(self.root, index, Slot::new(value));
    }

    #[track_caller]
    pub fn remove(&mut self, index: usize) -> M::Value {
        resolve(index..=index, self.len());
        let (root, removed) = self.forest.remove(self.root, index);
        self.root = root;
        removed.value.clone()
    }

    #[track_caller]
    pub fn reverse(&mut self, range: impl RangeBounds<usize>)
    where
        M: Commutative,
    {
        self.root = self.forest.edit(self.root, resolve(range, self.len()), Forest::reverse);
    }

    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, map: A::Map) {
        self.root = self.forest.apply(self.root, resolve(range, self.len()), &map);
    }

    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        self.forest.fold(self.root, resolve(range, self.len()))
    }
}
}
pub(super) mod lazy_items { // Folds, updates and reversals of ranges, on the balanced trees.
use super::core::{EMPTY, Forest, Item, Node};
use crate::algo::algebra::{Action, InOrder, Monoid};
use std::ops::Range;

pub(in crate::algo::structures) struct Slot<M: Monoid, A: Action<M>> {
    pub value: M::Value,
    fold: M::Value,
    pending: A::Map,
    has_pending: bool,
    reversed: bool,
}

impl<M: Monoid, A: Action<M>> Slot<M, A> {
    pub fn new(value: M::Value) -> Self {
        Self {
            fold: value.clone(),
            value,
            pending: A::identity_map(),
            has_pending: false,
            reversed: false,
        }
    }
}

impl<M: Monoid, A: Action<M>> Clone for Slot<M, A> {
    fn clone(&self) -> Self {
        Self {
            value: self.value.clone(),
            fold: self.fold.clone(),
            pending: self.pending.clone(),
            ..*self
        }
    }
}

impl<M: Monoid, A: Action<M>> Item for Slot<M, A> {
    type Debt = (Option<A::Map>, bool);

    #[inline(always)]
    fn take_debt(&mut self) -> Option<Self::Debt> {
        let map = std::mem::take(&mut self.has_pending)
            .then(|| std::mem::replace(&mut self.pending, A::identity_map()));
        (map.is_some() || self.reversed).then(|| (map, std::mem::take(&mut self.reversed)))
    }

    #[inline(always)]
    fn pay(node: &mut Node<Self>, (map, reverse): &Self::Debt) {
        let slot = &mut node.item;
        if let Some(map) = map {
            slot.value = A::apply(map, &slot.value, 1);
            slot.fold = A::apply(map, &slot.fold, node.len as usize);
            (slot.pending, slot.has_pending) =
                (A::compose(InOrder { earlier: &slot.pending, later: map }), true);
        }
        if *reverse {
            node.children.swap(0, 1);
            slot.reversed ^= true;
        }
    }

    #[inline(always)]
    fn summarise(nodes: &mut [Node<Self>], id: u32) {
        let node = &nodes[id as usize];
        let mut fold = node.item.value.clone();
        if let Some(left) = nodes.get(node.children[0] as usize) {
            fold = M::combine(&left.item.fold, &fold);
        }
        if let Some(right) = nodes.get(node.children[1] as usize) {
            fold = M::combine(&fold, &right.item.fold);
        }
        nodes[id as usize].item.fold = fold;
    }
}

#[inline(always)]
fn sides(range: &Range<usize>, own: usize) -> [Range<usize>; 2] {
    let after = |index: usize| index.saturating_sub(own + 1);
    [range.start..range.end.min(own), after(range.start)..after(range.end)]
}

impl<M: Monoid, A: Action<M>> Forest<Slot<M, A>> {
    pub fn fold(&self, tree: u32, range: Range<usize>) -> M::Value {
        let Some(node) = self.root(tree).filter(|_| !range.is_empty()) else {
            return M::identity();
        };
        let slot = &node.item;
        if range.len() == node.len as usize {
            return slot.fold.clone();
        }
        self.look_ahead(node.children);
        let own = self.len(node.children[0]);
        let below = |side: usize| {
            let (child, part) = (node.children[side], sides(&range, own)[side].clone());
            if part.is_empty() {
                return M::identity();
            }
            let len = self.len(child);
            let fold = self.fold(
                child,
                if slot.reversed { len - part.end..len - part.start } else { part.clone() },
            );
            if slot.has_pending { A::apply(&slot.pending, &fold, part.len()) } else { fold }
        };
        if range.contains(&own) {
            M::combine(&M::combine(&below(0), &slot.value), &below(1))
        } else {
            below(usize::from(range.start > own))
        }
    }

    pub fn apply(&mut self, tree: u32, range: Range<usize>, map: &A::Map) -> u32 {
        if range.is_empty() {
            return tree;
        }
        if range.len() == self.len(tree) {
            let (id, node) = self.thaw(tree);
            Slot::pay(node, &(Some(map.clone()), false));
            return id;
        }
        let (id, [left, right]) = self.open(tree);
        let own = self.len(left);
        if range.contains(&own) {
            let slot = &mut self.thaw(id).1.item;
            slot.value = A::apply(map, &slot.value, 1);
        }
        let [before, after] = sides(&range, own);
        let children = [self.apply(left, before, map), self.apply(right, after, map)];
        self.attach(id, children)
    }

    pub fn reverse(&mut self, tree: u32) -> u32 {
        if tree == EMPTY {
            return tree;
        }
        let (id, node) = self.thaw(tree);
        Slot::pay(node, &(None, true));
        id
    }
}
}
}

pub use balanced::dynamic_sequence::DynamicSequence;
}
}
