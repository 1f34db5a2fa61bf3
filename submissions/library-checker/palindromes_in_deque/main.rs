// Bundled by pasteup from crates/solutions/library-checker/palindromes_in_deque/main.rs

// Palindromes in Deque: an eertree, with a mark at both ends of each palindrome that is no prefix
// or suffix of a longer one. A change at an end touches only two such marks. O(Q log Q).

use algo::io::{Input, Output};
use algo::string::PalindromeTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let mut text = PalindromeTree::new();
    for _ in 0..input.read() {
        match input.read::<u8>() {
            0 => text.push_front(input.word()[0]),
            1 => text.push_back(input.word()[0]),
            2 => _ = text.pop_front(),
            _ => _ = text.pop_back(),
        }
        out.line((
            text.distinct(),
            text.length(text.longest_prefix()),
            text.length(text.longest_suffix()),
        ));
    }
}

#[allow(warnings)]
pub mod algo {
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
read_integers!(parse_u64: i32 u8);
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
write_tuple!(A 0, B 1, C 2);
}

pub use input::{Input, Readable};
pub use output::{Output, Writable};
}

pub mod string { // String algorithms.
mod palindrome_tree { // The different palindromes of a text that grows and shrinks at both ends.
use crate::algo::structures::HashTable;
use std::collections::VecDeque;

const ODD: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    len: u32,
    parent: u32,
    link: u32,
    before_link: u8,
    skip: u32,
    support: u32,
}

#[derive(Clone, Copy, Debug)]
struct Cell {
    letter: u8,
    surfaces: [u32; 2],
}

#[derive(Clone, Debug)]
pub struct PalindromeTree {
    nodes: Vec<Node>,
    children: HashTable<(u32, u8), u32>,
    text: VecDeque<Cell>,
    distinct: usize,
}

impl PalindromeTree {
    pub fn new() -> Self {
        Self {
            nodes: vec![Node::default()],
            children: HashTable::new(),
            text: VecDeque::new(),
            distinct: 0,
        }
    }

    pub fn distinct(&self) -> usize {
        self.distinct
    }

    pub fn longest_prefix(&self) -> usize {
        self.text.front().map_or(0, |cell| cell.surfaces[0] as usize)
    }

    pub fn longest_suffix(&self) -> usize {
        self.text.back().map_or(0, |cell| cell.surfaces[1] as usize)
    }

    #[track_caller]
    pub fn length(&self, node: usize) -> usize {
        self.nodes[node].len as usize
    }

    pub fn push_front(&mut self, letter: u8) {
        let longest = self.longest_prefix();
        self.text.push_front(Cell { letter, surfaces: [0; 2] });
        self.pushed(0, longest, letter);
    }

    pub fn push_back(&mut self, letter: u8) {
        let longest = self.longest_suffix();
        self.text.push_back(Cell { letter, surfaces: [0; 2] });
        self.pushed(1, longest, letter);
    }

    pub fn pop_front(&mut self) -> Option<u8> {
        self.withdraw(0, self.longest_prefix());
        self.text.pop_front().map(|cell| cell.letter)
    }

    pub fn pop_back(&mut self) -> Option<u8> {
        self.withdraw(1, self.longest_suffix());
        self.text.pop_back().map(|cell| cell.letter)
    }

    fn cell(&mut self, end: usize, depth: u32) -> &mut Cell {
        let index = if end == 0 { depth as usize } else { self.text.len() - 1 - depth as usize };
        &mut self.text[index]
    }

    fn extendable_within(&self, mut node: u32, letter: u8) -> u32 {
        while node != 0 && self.nodes[node as usize].before_link != letter {
            node = self.nodes[node as usize].skip;
        }
        if node == 0 { ODD } else { self.nodes[node as usize].link }
    }

    fn pushed(&mut self, end: usize, longest: usize, letter: u8) {
        let depth = self.nodes[longest].len + 1;
        let extends = (depth as usize) < self.text.len() && self.cell(end, depth).letter == letter;
        let parent =
            if extends { longest as u32 } else { self.extendable_within(longest as u32, letter) };
        let id = *self.children.entry((parent, letter)).or_insert(self.nodes.len() as u32);
        if id as usize == self.nodes.len() {
            let (len, link) = match parent {
                ODD => (1, 0),
                _ => (
                    self.nodes[parent as usize].len + 2,
                    self.children[&(self.extendable_within(parent, letter), letter)],
                ),
            };
            let shorter = self.nodes[link as usize];
            let before_link = self.cell(end, shorter.len).letter;
            let skip = if before_link == shorter.before_link { shorter.skip } else { link };
            self.nodes.push(Node { len, parent, link, before_link, skip, support: 0 });
        }
        let Node { len, link, support, .. } = self.nodes[id as usize];
        self.cell(end, 0).surfaces[end] = id;
        self.cell(end, len - 1).surfaces[1 - end] = id;
        // Its link, at its far end, is now part of a longer palindrome.
        if link != 0 {
            let surface = &mut self.cell(end, len - self.nodes[link as usize].len).surfaces[end];
            *surface = if *surface == link { 0 } else { *surface };
        }
        self.nodes[id as usize].support += 1;
        self.nodes[link as usize].support += u32::from(support == 0);
        self.distinct += usize::from(support == 0);
    }

    fn withdraw(&mut self, end: usize, id: usize) {
        if id == 0 {
            return;
        }
        let Node { len, link, support, .. } = self.nodes[id];
        self.cell(end, len - 1).surfaces[1 - end] = 0;
        if link != 0 {
            let depth = len - self.nodes[link as usize].len;
            let rival = self.cell(end, depth).surfaces[end];
            if self.nodes[rival as usize].len < self.nodes[link as usize].len {
                self.cell(end, depth).surfaces[end] = link;
                self.cell(end, len - 1).surfaces[1 - end] = link;
            }
        }
        self.nodes[id].support -= 1;
        self.nodes[link as usize].support -= u32::from(support == 1);
        self.distinct -= usize::from(support == 1);
    }
}
}

pub use palindrome_tree::PalindromeTree;
}

pub mod structures { // Data structures.
mod collections { // Sets, maps, heaps and arrays.
pub(super) mod hash_table { // A quick hash map that no prepared input slows down.
use crate::algo::structures::seed::{fresh_seed, scramble};
use std::borrow::Borrow;
use std::hash::{Hash, Hasher};

#[derive(Clone)]
pub struct HashTable<K, V> {
    entries: Vec<(K, V)>,
    slots: Vec<(u32, u32)>,
    seed: u64,
}

impl<K: Hash + Eq, V> HashTable<K, V> {
    pub fn new() -> Self {
        Self { entries: Vec::new(), slots: vec![(0, 0); 8], seed: fresh_seed() }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn entries(&self) -> &[(K, V)] {
        &self.entries
    }

    #[inline]
    pub fn get<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.probe(key).2.map(|index| &self.entries[index].1)
    }

    #[inline]
    pub fn entry(&mut self, key: K) -> TableEntry<'_, K, V> {
        let (hash, slot, index) = self.probe(&key);
        TableEntry { table: self, key, hash, slot, index }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&K, &V)> {
        self.entries.iter().map(|(key, value)| (key, value))
    }

    #[inline]
    fn hash(&self, key: &(impl Hash + ?Sized)) -> u32 {
        let mut hasher = Scrambler(self.seed);
        key.hash(&mut hasher);
        hasher.finish() as u32
    }

    #[inline]
    fn probe<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> (u32, usize, Option<usize>)
    where
        K: Borrow<Q>,
    {
        let (hash, mask) = (self.hash(key), self.slots.len() - 1);
        let mut slot = hash as usize & mask;
        while let Some(index) = (self.slots[slot].1 as usize).checked_sub(1) {
            if self.slots[slot].0 == hash && self.entries[index].0.borrow() == key {
                return (hash, slot, Some(index));
            }
            slot = (slot + 1) & mask;
        }
        (hash, slot, None)
    }

    #[inline]
    fn occupy(&mut self, hash: u32, slot: usize, entry: (K, V)) -> usize {
        self.entries.push(entry);
        self.slots[slot] = (hash, self.len() as u32);
        if 2 * self.len() > self.slots.len() {
            self.grow();
        }
        self.len() - 1
    }

    #[cold]
    #[track_caller]
    fn grow(&mut self) {
        let mask = 2 * self.slots.len() - 1;
        assert!(u32::try_from(mask).is_ok(), "too many entries");
        let old = std::mem::replace(&mut self.slots, vec![(0, 0); mask + 1]);
        for taken in old.into_iter().filter(|slot| slot.1 != 0) {
            let mut slot = taken.0 as usize & mask;
            while self.slots[slot].1 != 0 {
                slot = (slot + 1) & mask;
            }
            self.slots[slot] = taken;
        }
    }
}

impl<K: Hash + Eq + Borrow<Q>, Q: Hash + Eq + ?Sized, V> std::ops::Index<&Q> for HashTable<K, V> {
    type Output = V;

    #[track_caller]
    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("the key has no value")
    }
}

pub struct TableEntry<'a, K, V> {
    table: &'a mut HashTable<K, V>,
    key: K,
    hash: u32,
    slot: usize,
    index: Option<usize>,
}

impl<'a, K: Hash + Eq, V> TableEntry<'a, K, V> {
    #[inline]
    pub fn or_insert_with(self, make: impl FnOnce() -> V) -> &'a mut V {
        let Self { table, key, hash, slot, index } = self;
        let index = index.unwrap_or_else(|| table.occupy(hash, slot, (key, make())));
        &mut table.entries[index].1
    }

    pub fn or_insert(self, value: V) -> &'a mut V {
        self.or_insert_with(|| value)
    }
}

struct Scrambler(u64);

impl Hasher for Scrambler {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            // The length tells a short chunk from a longer one that ends in zeros.
            self.0 = scramble(self.0 ^ u64::from_le_bytes(word)).wrapping_add(chunk.len() as u64);
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

impl<K: std::fmt::Debug, V: std::fmt::Debug> std::fmt::Debug for HashTable<K, V> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_map().entries(self.entries.iter().map(|(key, value)| (key, value))).finish()
    }
}
}
}
mod seed { // Randomness that no input can be made against.
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

pub(super) fn fresh_seed() -> u64 {
    RandomState::new().build_hasher().finish()
}

#[inline]
pub(super) fn scramble(x: u64) -> u64 {
    let fold = |x: u64, factor: u64| {
        let product = x as u128 * factor as u128;
        product as u64 ^ (product >> 64) as u64
    };
    // Odd factors with no pattern in their bits; the first is 2^64 over the golden ratio.
    fold(fold(x, 0x9e3779b97f4a7c15), 0xd1342543de82ef95)
}
}

pub use collections::hash_table::HashTable;
}
}
