// Bundled by pasteup from crates/solutions/library-checker/eertree/main.rs

// Eertree: each letter ends at most one new palindrome, its longest. That extends a palindrome
// found along the suffix links of the one before. O(N log N).

use algo::io::{Input, Output};
use algo::string::PalindromeTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (mut tree, mut longest) = (PalindromeTree::new(), Vec::new());
    for letter in input.word() {
        tree.push_back(letter);
        longest.push(tree.longest_suffix());
    }
    out.line(tree.distinct());
    out.lines(
        (1..=tree.distinct())
            .map(|node| (tree.parent(node).map_or(-1, |parent| parent as i32), tree.link(node))),
    );
    out.words(longest);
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

    #[inline]
    pub fn words(&mut self, values: impl IntoIterator<Item = impl Writable>) {
        let start = self.printed();
        values.into_iter().for_each(|value| self.spaced(start, value));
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
write_signed!(integer: i32);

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
write_tuple!(A 0, B 1);
}

pub use input::Input;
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
    first_child: u32,
    first_letter: u8,
}

#[derive(Clone, Copy, Debug)]
struct Cell {
    letter: u8,
    surfaces: [u32; 2],
}

#[derive(Clone, Debug)]
pub struct PalindromeTree {
    nodes: Vec<Node>,
    later_children: HashTable<(u32, u8), u32>,
    text: VecDeque<Cell>,
    distinct: usize,
}

impl PalindromeTree {
    pub fn new() -> Self {
        Self {
            nodes: vec![Node::default()],
            later_children: HashTable::new(),
            text: VecDeque::new(),
            distinct: 0,
        }
    }

    pub fn distinct(&self) -> usize {
        self.distinct
    }

    pub fn longest_suffix(&self) -> usize {
        self.text.back().map_or(0, |cell| cell.surfaces[1] as usize)
    }

    #[track_caller]
    pub fn length(&self, node: usize) -> usize {
        self.nodes[node].len as usize
    }

    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        (self.length(node) >= 2).then_some(self.nodes[node].parent as usize)
    }

    #[track_caller]
    pub fn link(&self, node: usize) -> usize {
        self.nodes[node].link as usize
    }

    pub fn push_back(&mut self, letter: u8) {
        let longest = self.longest_suffix();
        self.text.push_back(Cell { letter, surfaces: [0; 2] });
        self.pushed(1, longest, letter);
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

    #[inline]
    fn child(&mut self, parent: u32, letter: u8) -> u32 {
        let next = self.nodes.len() as u32;
        match self.nodes.get_mut(parent as usize) {
            Some(node) if node.first_child == 0 => {
                (node.first_child, node.first_letter) = (next, letter);
                next
            }
            Some(node) if node.first_letter == letter => node.first_child,
            _ => *self.later_children.entry((parent, letter)).or_insert(next),
        }
    }

    fn pushed(&mut self, end: usize, longest: usize, letter: u8) {
        let depth = self.nodes[longest].len + 1;
        let extends = (depth as usize) < self.text.len() && self.cell(end, depth).letter == letter;
        let parent =
            if extends { longest as u32 } else { self.extendable_within(longest as u32, letter) };
        let id = self.child(parent, letter);
        if id as usize == self.nodes.len() {
            let (len, link) = match parent {
                ODD => (1, 0),
                _ => (
                    self.nodes[parent as usize].len + 2,
                    self.child(self.extendable_within(parent, letter), letter),
                ),
            };
            let shorter = self.nodes[link as usize];
            let before_link = self.cell(end, shorter.len).letter;
            let skip = if before_link == shorter.before_link { shorter.skip } else { link };
            self.nodes.push(Node { len, parent, link, before_link, skip, ..Node::default() });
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
}
}

pub use palindrome_tree::PalindromeTree;
}

pub mod structures { // Data structures.
mod collections { // Sets, maps, heaps and arrays.
pub(super) mod hash_table { // A quick hash map that no prepared input slows down.
use crate::algo::structures::seed::{fresh_seed, scramble};
use crate::algo::algebra::make_room;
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
        make_room::<(u32, u32)>(mask + 1);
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
