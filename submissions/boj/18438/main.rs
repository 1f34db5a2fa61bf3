// Bundled by pasteup from crates/solutions/boj/18438/main.rs

// LCS 5: the whole table does not fit. Hirschberg's method finds where the best path crosses the
// middle row from one row forwards and one backwards, and repeats on both halves. O(nm / 64).

use algo::dp::longest_common_subsequence;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let (a, b) = (input.word(), input.word());
    let letters: Vec<u8> = longest_common_subsequence(&a, &b).iter().map(|&(i, _)| a[i]).collect();
    println!("{}\n{}", letters.len(), String::from_utf8_lossy(&letters));
}

#[allow(warnings)]
pub mod algo {
pub mod dp { // Dynamic programming.
mod lcs { // Longest common subsequences.
use crate::algo::sequence::Compression;
use std::ops::Range;

pub fn longest_common_subsequence<T: Ord>(
    a: &(impl AsRef<[T]> + ?Sized),
    b: &(impl AsRef<[T]> + ?Sized),
) -> Vec<(usize, usize)> {
    let (a, b) = (a.as_ref(), b.as_ref());
    let (mut table, mut pairs) = (Table::new(a, b), Vec::new());
    let mut parts = vec![(0..a.len(), 0..b.len())];
    while let Some((rows, mut columns)) = parts.pop() {
        if rows.len() <= 1 || columns.is_empty() {
            pairs.extend(rows.take(1).filter_map(|i| Some((i, columns.find(|&j| a[i] == b[j])?))));
            continue;
        }
        // Cut `b` where the first half's length forwards and the second's backwards add up best.
        let middle = (rows.start + rows.end) / 2;
        let forwards = table.gains(rows.start..middle, columns.clone());
        let backwards = table.gains((middle..rows.end).rev(), columns.clone().rev());
        let (mut change, mut best) = (0, (0, columns.start));
        for ((j, gain), loss) in columns.clone().zip(forwards).zip(backwards.into_iter().rev()) {
            change += isize::from(gain) - isize::from(loss);
            best = best.max((change, j + 1));
        }
        let Range { start, end } = columns;
        parts.extend([(middle..rows.end, best.1..end), (rows.start..middle, start..best.1)]);
    }
    pairs
}

struct Table {
    letters: [Vec<u32>; 2],
    masks: Vec<u64>,
}

impl Table {
    fn new<T: Ord>(a: &[T], b: &[T]) -> Self {
        let alphabet = Compression::new(a.iter().chain(b));
        let letters = [a, b].map(|text| text.iter().map(|x| alphabet.rank(&x) as u32).collect());
        Self { letters, masks: vec![0; alphabet.len()] }
    }

    fn gains(
        &mut self,
        rows: impl Iterator<Item = usize>,
        columns: impl Iterator<Item = usize>,
    ) -> Vec<bool> {
        let rows: Vec<u32> = rows.map(|i| self.letters[0][i]).collect();
        let columns: Vec<u32> = columns.map(|j| self.letters[1][j]).collect();
        let mut carries = vec![false; columns.len()];
        for block in rows.chunks(64) {
            block
                .iter()
                .zip(0..)
                .for_each(|(&letter, bit)| self.masks[letter as usize] |= 1 << bit);
            // A 0 marks a row that lengthens the LCS. Adding moves each to the first match below it.
            let mut flat = u64::MAX;
            for (&letter, carry) in columns.iter().zip(&mut carries) {
                let matches = flat & self.masks[letter as usize];
                let sum = u128::from(flat) + u128::from(matches) + u128::from(*carry);
                (flat, *carry) = (sum as u64 | (flat ^ matches), sum >> 64 != 0);
            }
            block.iter().for_each(|&letter| self.masks[letter as usize] = 0);
        }
        carries
    }
}
}

pub use lcs::longest_common_subsequence;
}

pub mod io { // Fast typed input and buffered output.
mod input { // Words, numbers and lines from a stream.
use super::window::Window;
use std::io::Read;
use std::rc::Rc;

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

pub use input::Input;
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

    pub fn len(&self) -> usize {
        self.sorted().len()
    }

    pub fn sorted(&self) -> &[T] {
        &self.sorted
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
}
