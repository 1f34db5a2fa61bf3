// Bundled by pasteup from crates/solutions/boj/3033/main.rs

// Longest repeat: it is the common prefix of two suffixes that are neighbours in sorted order.
// O(L).

use algo::io::Input;
use algo::string::{lcp_array, suffix_array};

fn main() {
    let mut input = Input::stdin();
    let (_, text) = (input.read::<usize>(), input.word());
    println!("{}", lcp_array(&text, &suffix_array(&text)).into_iter().max().unwrap_or(0));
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

pub use memory::make_room;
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

    #[track_caller]
    pub fn word(&mut self) -> Vec<u8> {
        let word = self.next_word();
        assert!(!word.is_empty(), "expected a word, found the end of input");
        word.to_vec()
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
read_integers!(parse_u64: usize);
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

pub mod sequence { // Algorithms on slices.
mod compression { // Coordinate compression.
use std::ops::RangeBounds;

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

pub mod string { // String algorithms.
mod induced_sort { // Suffix sorting by induction (SA-IS, by Nong, Zhang and Chan).
const AFTER_RISE: u32 = 1 << 31;

pub(super) fn sort_suffixes<T: Copy + Ord + Into<u32>>(
    text: &[T],
    alphabet: usize,
    order: &mut [u32],
) {
    if text.is_empty() {
        return;
    }
    // The suffixes that start with symbol c take up order[bounds[c]..bounds[c + 1]].
    let mut bounds = vec![0; alphabet + 1];
    for &symbol in text {
        bounds[symbol.into() as usize + 1] += 1;
    }
    for symbol in 0..alphabet {
        bounds[symbol + 1] += bounds[symbol];
    }
    let valleys = find_valleys(text);
    let count = valleys.len();
    induce::<T, true>(text, &bounds, &valleys, order);
    let mut sorted = vec![0; count + 1];
    let mut found = 0;
    for &entry in order.iter() {
        sorted[found] = entry;
        found += usize::from(entry as i32 > 0);
    }
    sorted.truncate(count);

    // Valleys are two apart at least, so order[valley / 2] is free for a piece's length or rank.
    for (i, &valley) in valleys.iter().enumerate() {
        order[valley as usize / 2] = valleys.get(i + 1).map_or(0, |next| next + 1 - valley);
    }
    let (mut ranks, mut previous) = (0, &text[..0]);
    for &valley in &sorted {
        let slot = &mut order[valley as usize / 2];
        let piece = &text[valley as usize..][..*slot as usize];
        // The last piece, given no length, runs into the end of the text and so is like no other.
        ranks += u32::from(piece.is_empty() || !piece.iter().eq(previous));
        *slot = ranks - 1;
        previous = piece;
    }
    if (ranks as usize) < count {
        let reduced: Vec<u32> = valleys.iter().map(|&valley| order[valley as usize / 2]).collect();
        sort_suffixes(&reduced, ranks as usize, &mut sorted);
        for entry in &mut sorted {
            *entry = valleys[*entry as usize];
        }
    }
    induce::<T, false>(text, &bounds, &sorted, order);
}

fn find_valleys<T: Copy + Ord>(text: &[T]) -> Vec<u32> {
    let mut valleys = vec![0; text.len() / 2 + 1];
    let (mut count, mut next_rises) = (0, false);
    for (i, pair) in text.windows(2).enumerate().rev() {
        let rises = (pair[0] < pair[1]) | ((pair[0] == pair[1]) & next_rises);
        valleys[count] = i as u32 + 1;
        count += usize::from(next_rises & !rises);
        next_rises = rises;
    }
    valleys.truncate(count);
    valleys.reverse();
    valleys
}

fn induce<T: Copy + Ord + Into<u32>, const VALLEYS_ONLY: bool>(
    text: &[T],
    bounds: &[u32],
    valleys: &[u32],
    order: &mut [u32],
) {
    order.fill(0);
    let mut ends = bounds[1..].to_vec();
    for &valley in valleys.iter().rev() {
        let end = &mut ends[text[valley as usize].into() as usize];
        *end -= 1;
        order[*end as usize] = valley;
    }

    // From the left, each entry puts the falling suffix before it at the front of its bucket.
    let mut fronts = bounds.to_vec();
    let mut place_falling = |order: &mut [u32], start: usize| {
        let front = &mut fronts[text[start].into() as usize];
        let after_rise = text[start.saturating_sub(1)] < text[start];
        order[*front as usize] = start as u32 | (u32::from(after_rise) * AFTER_RISE);
        *front += 1;
    };
    place_falling(order, text.len() - 1);
    for i in 0..order.len() {
        let entry = order[i];
        if entry as i32 > 0 {
            if VALLEYS_ONLY {
                order[i] = 0;
            }
            place_falling(order, entry as usize - 1);
        }
    }

    // From the right, each entry puts the rising suffix before it at the end of its bucket.
    ends.copy_from_slice(&bounds[1..]);
    for i in (0..order.len()).rev() {
        if order[i] >= AFTER_RISE {
            let start = (order[i] - AFTER_RISE) as usize - 1;
            if !VALLEYS_ONLY {
                order[i] -= AFTER_RISE;
            }
            let end = &mut ends[text[start].into() as usize];
            *end -= 1;
            let after_rise = (start > 0) & (text[start.saturating_sub(1)] <= text[start]);
            order[*end as usize] = start as u32 | (u32::from(after_rise) * AFTER_RISE);
        }
    }
}
}
mod suffix_array { // Suffix arrays, and the common prefixes of their neighbours.
use super::induced_sort::sort_suffixes;
use crate::algo::algebra::make_room;
use crate::algo::sequence::Compression;
use std::any::Any;

#[track_caller]
pub fn suffix_array<T: Ord + Any>(text: &(impl AsRef<[T]> + ?Sized)) -> Vec<usize> {
    let text = text.as_ref();
    if text.len() <= 24 {
        let mut order = Vec::from_iter(0..text.len());
        order.sort_unstable_by(|&a, &b| text[a..].iter().cmp(&text[b..]));
        return order;
    }
    let byte = |symbol: &T| <dyn Any>::downcast_ref::<u8>(symbol).copied();
    if text.first().and_then(byte).is_some() {
        return sorted_starts(&Vec::from_iter(text.iter().map(|it| byte(it).unwrap_or(0))), 256);
    }
    let alphabet = Compression::new(text);
    let ranks: Vec<u32> = text.iter().map(|symbol| alphabet.rank(&symbol) as u32).collect();
    sorted_starts(&ranks, alphabet.sorted().len())
}

#[track_caller]
fn sorted_starts<T: Copy + Ord + Into<u32>>(text: &[T], alphabet: usize) -> Vec<usize> {
    assert!(text.len() < 1 << 31, "the text is too long for a suffix array");
    make_room::<usize>(text.len());
    let mut order = vec![0; text.len()];
    sort_suffixes(text, alphabet, &mut order);
    order.iter().map(|&start| start as usize).collect()
}

#[track_caller]
pub fn lcp_array<T: Eq>(text: &(impl AsRef<[T]> + ?Sized), order: &[usize]) -> Vec<usize> {
    let text = text.as_ref();
    assert_eq!(text.len(), order.len(), "not the suffix array of this text");
    let n = text.len();
    // First the suffix that follows each one in the order, then what the two share.
    let mut by_start = vec![n; n];
    for pair in order.windows(2) {
        by_start[pair[0]] = pair[1];
    }
    let mut shared = 0;
    for (start, entry) in by_start.iter_mut().enumerate() {
        while start.max(*entry) + shared < n && text[start + shared] == text[*entry + shared] {
            shared += 1;
        }
        *entry = shared;
        // Dropping the first symbol of both suffixes loses one shared symbol at most.
        shared = shared.saturating_sub(1);
    }
    order[..n.saturating_sub(1)].iter().map(|&start| by_start[start]).collect()
}
}

pub use suffix_array::{lcp_array, suffix_array};
}
}
