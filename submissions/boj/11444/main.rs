// Bundled by pasteup from crates/solutions/boj/11444/main.rs

// Fibonacci 6: F(n) modulo 10^9 + 7, for n up to 10^18.
//
// The matrix [[1, 1], [1, 0]] takes (F(k+1), F(k)) one step on, so its power n has F(n) off the
// diagonal. Repeated squaring takes O(log n).

use algo::io::Input;
use algo::matrix::SmallMatrix;
use algo::modint::Mod1000000007 as Mint;

fn main() {
    let step = SmallMatrix([[1, 1].map(Mint::new), [1, 0].map(Mint::new)]);
    println!("{}", step.pow(Input::stdin().read()).0[0][1]);
}

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
mod monoid { // The traits of an associative operation.
pub trait Monoid {
    type Value: Clone;
}
}
mod number { // What generic code needs of a number.
use std::ops::{Add, Mul};

pub trait Zero {
    fn zero() -> Self;
}

pub trait One {
    fn one() -> Self;

    #[inline]
    fn short_dot_product<const N: usize>(a: &[Self; N], b: impl Fn(usize) -> Self) -> Self
    where
        Self: Copy + Zero + Add<Output = Self> + Mul<Output = Self>,
    {
        (0..N).fold(Self::zero(), |sum, i| sum + a[i] * b(i))
    }
}
}
mod semiring { // Numbers that add and multiply but need not subtract.
use super::{One, Zero};
use std::ops::{Add, Mul};

pub trait Semiring: Copy + Zero + One + Add<Output = Self> + Mul<Output = Self> {}

impl<T: Copy + Zero + One + Add<Output = T> + Mul<Output = T>> Semiring for T {}
}

pub use monoid::Monoid;
pub use number::{One, Zero};
pub use semiring::Semiring;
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
read_integers!(parse_u64: u64);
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

pub use input::{Input, Readable};
}

pub mod matrix { // Matrices: products, powers and Gaussian elimination.
mod small { // Square matrices whose size the compiler knows.
use crate::algo::algebra::{Monoid, Semiring};
use std::array::from_fn;
use std::ops::Mul;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallMatrix<T, const N: usize>(pub [[T; N]; N]);

impl<T: Semiring, const N: usize> SmallMatrix<T, N> {
    pub fn identity() -> Self {
        Self(from_fn(|i| from_fn(|j| if i == j { T::one() } else { T::zero() })))
    }

    #[inline]
    pub fn pow(self, mut exponent: u64) -> Self {
        let (mut power, mut square) = (Self::identity(), self);
        loop {
            if exponent % 2 == 1 {
                power *= square;
            }
            exponent /= 2;
            // One square too many could overflow an integer where the result does not.
            if exponent == 0 {
                return power;
            }
            square *= square;
        }
    }
}

impl<T: Semiring, const N: usize> Mul for SmallMatrix<T, N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let mut product = self;
        for j in 0..N {
            let column: [T; N] = from_fn(|k| other.0[k][j]);
            (0..N).for_each(|i| product.0[i][j] = T::short_dot_product(&self.0[i], |k| column[k]));
        }
        product
    }
}

impl<T: Semiring, const N: usize> std::ops::MulAssign for SmallMatrix<T, N> {
    #[inline(always)]
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}
}

pub use small::SmallMatrix;
}

pub mod modint { // Modular integers, with a fixed or a run-time modulus, prime or not.
mod modular { // The modular integer, and its ways in and out.
use super::{Fixed, Modulus};
use crate::algo::algebra::{One, Zero};
use std::{fmt, marker::PhantomData};

pub type ModInt<const M: u32> = Modular<Fixed<M>>;

pub type Mod1000000007 = ModInt<1_000_000_007>;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Modular<M>(u32, PhantomData<M>);

impl<M: Modulus> Modular<M> {
    #[inline]
    pub fn new(value: impl Into<Self>) -> Self {
        value.into()
    }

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

    #[inline]
    fn short_dot_product<const N: usize>(a: &[Self; N], b: impl Fn(usize) -> Self) -> Self {
        let terms = (0..N).map(|i| u64::from(a[i].0) * u64::from(b(i).0));
        match u64::from(M::get()).pow(2).checked_mul(N as u64) {
            Some(_) => Self::from(terms.sum::<u64>()),
            None => (0..N).fold(Self::zero(), |sum, i| sum + a[i] * b(i)),
        }
    }
}

impl<M> fmt::Display for Modular<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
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
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg};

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

pub use modular::{Mod1000000007, Modular};
pub use modulus::{Fixed, Modulus};
}
}
