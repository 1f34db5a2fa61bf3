// Bundled by pasteup from crates/solutions/library-checker/addition_of_big_integers/main.rs

// Add signed integers of up to two million digits.
//
// Keep nine decimal digits to a limb, so that reading and printing need no change of base. With
// unlike signs, take the lesser magnitude from the greater. O(n).

use algo::bigint::BigInt;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b): (BigInt, BigInt) = input.read();
        out.line(a + b);
    }
}

#[allow(warnings)]
pub mod algo {
pub mod bigint { // Integers of any size.
mod integer { // The signed integer: a magnitude and a sign.
use super::limbs::{self};

pub type BigInt = BigNumber<10>;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BigNumber<const RADIX: u32> {
    pub(super) negative: bool,
    pub(super) limbs: Vec<u32>,
}

impl<const RADIX: u32> BigNumber<RADIX> {
    pub(super) fn signed(negative: bool, limbs: Vec<u32>) -> Self {
        Self { negative: negative && !limbs.is_empty(), limbs }
    }

    pub(super) fn plus(&self, other: &Self, negated: bool) -> Self {
        if self.negative == (other.negative != negated) {
            Self::signed(self.negative, limbs::sum::<RADIX>(&self.limbs, &other.limbs))
        } else if limbs::compare(&self.limbs, &other.limbs).is_ge() {
            Self::signed(self.negative, limbs::difference::<RADIX>(&self.limbs, &other.limbs))
        } else {
            Self::signed(!self.negative, limbs::difference::<RADIX>(&other.limbs, &self.limbs))
        }
    }
}
}
mod limbs { // Arithmetic on magnitudes.
use std::cmp::Ordering;

pub(super) const fn digits(radix: u32) -> usize {
    (1u32 << 30).ilog(radix) as usize
}

pub(super) struct Limb<const RADIX: u32>;

impl<const RADIX: u32> Limb<RADIX> {
    pub const BASE: u32 = RADIX.pow(digits(RADIX) as u32);
}

pub(super) fn trimmed(mut limbs: Vec<u32>) -> Vec<u32> {
    while limbs.last() == Some(&0) {
        limbs.pop();
    }
    limbs
}

pub(super) fn compare(a: &[u32], b: &[u32]) -> Ordering {
    a.len().cmp(&b.len()).then_with(|| a.iter().rev().cmp(b.iter().rev()))
}

pub(super) fn sum<const RADIX: u32>(a: &[u32], b: &[u32]) -> Vec<u32> {
    let limb = |limbs: &[u32], i: usize| limbs.get(i).copied().unwrap_or(0);
    let mut carry = 0;
    let limbs = (0..=a.len().max(b.len())).map(|i| {
        let total = limb(a, i) + limb(b, i) + carry;
        carry = u32::from(total >= Limb::<RADIX>::BASE);
        total - carry * Limb::<RADIX>::BASE
    });
    trimmed(limbs.collect())
}

pub(super) fn difference<const RADIX: u32>(a: &[u32], b: &[u32]) -> Vec<u32> {
    let mut borrow = 0;
    let limbs = a.iter().enumerate().map(|(i, &limb)| {
        let taken = b.get(i).copied().unwrap_or(0) + borrow;
        borrow = u32::from(limb < taken);
        limb + borrow * Limb::<RADIX>::BASE - taken
    });
    trimmed(limbs.collect())
}
}
mod operators { // The operators, on values and on references.
use super::BigNumber;
use std::borrow::{Borrow, Cow};
use std::ops::{self};

pub trait BigOperand<const RADIX: u32> {
    fn as_big(&self) -> Cow<'_, BigNumber<RADIX>>;
}

impl<const RADIX: u32, T: Borrow<BigNumber<RADIX>>> BigOperand<RADIX> for T {
    fn as_big(&self) -> Cow<'_, BigNumber<RADIX>> {
        Cow::Borrowed(self.borrow())
    }
}

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<const RADIX: u32, T: BigOperand<RADIX>> ops::$Op<T> for &BigNumber<RADIX> {
            type Output = BigNumber<RADIX>;

            #[track_caller]
            fn $op(self, other: T) -> BigNumber<RADIX> {
                let ($a, $b): (&BigNumber<RADIX>, &BigNumber<RADIX>) = (self, &other.as_big());
                $result
            }
        }

        impl<const RADIX: u32, T: BigOperand<RADIX>> ops::$Op<T> for BigNumber<RADIX> {
            type Output = BigNumber<RADIX>;

            #[track_caller]
            fn $op(self, other: T) -> BigNumber<RADIX> {
                ops::$Op::$op(&self, other)
            }
        }

        impl<const RADIX: u32, T: BigOperand<RADIX>> ops::$Assign<T> for BigNumber<RADIX> {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = ops::$Op::$op(&*self, other);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, |a, b| a.plus(b, false));
}
mod text { // Reading and printing, both in linear time.
use super::BigNumber;
use super::limbs::{digits, trimmed};
use crate::algo::io::{Input, Output, Readable, Writable};

impl<const RADIX: u32> Readable for BigNumber<RADIX> {
    #[track_caller]
    fn read(input: &mut Input) -> Self {
        let word = input.word();
        Self::parse(&word).unwrap_or_else(|| {
            panic!("expected an integer, found {:?}", String::from_utf8_lossy(&word))
        })
    }
}

impl<const RADIX: u32> BigNumber<RADIX> {
    fn parse(text: &[u8]) -> Option<Self> {
        let unsigned = if let [b'+' | b'-', rest @ ..] = text { rest } else { text };
        // With no branch on a digit's kind, which would be as good as random.
        let value = |digit: u8| {
            u32::from((digit & 31) + if digit < b'A' { 0 } else { 25 }).wrapping_sub(16)
        };
        let is_valid = unsigned
            .iter()
            .fold(true, |all, &digit| all & digit.is_ascii_alphanumeric() & (value(digit) < RADIX));
        let limb = |part: &[u8]| part.iter().fold(0, |limb, &digit| limb * RADIX + value(digit));
        let limbs = unsigned.rchunks(digits(RADIX)).map(limb);
        (is_valid && !unsigned.is_empty())
            .then(|| Self::signed(text[0] == b'-', trimmed(limbs.collect())))
    }

    fn spell(&self, mut take: impl FnMut(&[u8])) {
        let (limbs, width) =
            (if self.limbs.is_empty() { &[0] } else { &self.limbs[..] }, digits(RADIX));
        let mut zeros = width - 1 - limbs[limbs.len() - 1].max(1).ilog(RADIX) as usize;
        let mut buffer = [0; 8 * 30];
        for group in limbs.rchunks(8) {
            for (part, &limb) in buffer.chunks_exact_mut(width).zip(group.iter().rev()) {
                let mut rest = limb;
                for digit in part.iter_mut().rev() {
                    *digit = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[(rest % RADIX) as usize];
                    rest /= RADIX;
                }
            }
            take(&buffer[std::mem::take(&mut zeros)..group.len() * width]);
        }
    }
}

impl<const RADIX: u32> Writable for BigNumber<RADIX> {
    fn write(&self, out: &mut Output) {
        if self.negative {
            out.bytes(b"-");
        }
        self.spell(|digits| out.bytes(digits));
    }
}
}

pub use integer::{BigInt, BigNumber};
}

pub mod io { // Fast typed input and buffered output.
mod digits { // Decimal text and integers.
pub(super) const LOOKAHEAD: usize = 41;

pub(super) type Parser = fn(&[u8]) -> Option<(i128, usize)>;

const ZEROS: u64 = 0x3030_3030_3030_3030;

const POWERS_OF_TEN: [u64; 9] =
    [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

#[inline(always)]
fn parse_eight(text: &[u8]) -> (u64, usize) {
    // Now a digit's byte is 0 to 9. Any other has a high bit set, or gets one when 6 is added.
    let bytes = u64::from_le_bytes(text[..8].try_into().unwrap()) ^ ZEROS;
    let non_digits = (bytes | bytes.wrapping_add(0x0606_0606_0606_0606)) & 0xf0f0_f0f0_f0f0_f0f0;
    let count = non_digits.trailing_zeros() / 8;
    // Shift out what follows the digits, then join neighbouring groups of them.
    let singles = bytes.checked_shl(64 - 8 * count).unwrap_or(0);
    let pairs = (singles * 10 + (singles >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, count as usize)
}

#[inline(always)]
pub(super) fn parse_u64(text: &[u8]) -> Option<(i128, usize)> {
    let mut value = 0u64;
    for start in [0, 8, 16] {
        let (group, count) = parse_eight(&text[start..]);
        value = value.checked_mul(POWERS_OF_TEN[count])?.checked_add(group)?;
        if count < 8 {
            let len = start + count;
            return (len > 0 && text[len] <= b' ').then_some((value as i128, len));
        }
    }
    None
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

    #[inline(always)]
    #[track_caller]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read(self)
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

pub trait Readable {
    #[track_caller]
    fn read(input: &mut Input) -> Self;
}
}
mod output { // Buffered printing.
use super::window::BEFORE_WAITING;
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
                input.integer(stringify!($Integer), digits::$parser)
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

pub use input::{Input, Readable};
pub use output::{Output, Writable};
}
}
