// Bundled by pasteup from crates/solutions/library-checker/tree_path_composite_sum/main.rs

// Tree Path Composite Sum: a subtree sends its root the sum s of k arrivals, and the edge b t + c
// makes that b s + c k. Rerooting does this for every root at once. O(N).

use algo::algebra::Monoid;
use algo::graph::{Edge, Graph};
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::tree::reroot;

/// A sum of arrivals, with their number.
struct Arrivals;

impl Monoid for Arrivals {
    type Value = (Mint, usize);
    fn identity() -> (Mint, usize) {
        (Mint::new(0), 0)
    }
    fn combine(left: &(Mint, usize), right: &(Mint, usize)) -> (Mint, usize) {
        (left.0 + right.0, left.1 + right.1)
    }
}

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read::<usize>();
    let values = input.vec::<Mint>(n);
    let tree = Graph::undirected(n, (1..n).map(|_| input.read::<(usize, usize, (Mint, Mint))>()));
    let totals = reroot::<Arrivals, _, _>(
        &tree,
        |vertex, &(sum, count)| (sum + values[vertex], count + 1),
        |Edge { weight: (b, c), .. }, &(sum, count)| (b * sum + c * count, count),
    );
    out.words(totals.iter().map(|&(sum, _)| sum));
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
mod monoid { // The traits of an associative operation.
pub trait Monoid {
    type Value: Clone;

    fn identity() -> Self::Value;

    fn combine(left: &Self::Value, right: &Self::Value) -> Self::Value;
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

pub use memory::{large_vec, make_room};
pub use monoid::Monoid;
pub use processor::prefetch;
}

pub mod graph { // Graphs.
mod adjacency { // The forms in which an algorithm takes a graph.
use super::Graph;
use std::borrow::Cow;

pub trait Adjacency<W: Copy> {
    fn to_undirected(&self) -> Cow<'_, Graph<W>>;
}

impl<W: Copy> Adjacency<W> for Graph<W> {
    fn to_undirected(&self) -> Cow<'_, Self> {
        Cow::Borrowed(self)
    }
}
}
mod graph { // The one graph type.
use crate::algo::algebra::{large_vec, make_room, prefetch};
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge<W = ()> {
    pub from: usize,
    pub to: usize,
    pub id: usize,
    pub weight: W,
}

pub trait IntoEdge<W> {
    fn into_edge(self) -> (usize, usize, W);
}

impl<W> IntoEdge<W> for (usize, usize, W) {
    #[inline]
    fn into_edge(self) -> (usize, usize, W) {
        self
    }
}

#[derive(Clone, Debug)]
pub struct Graph<W = ()> {
    directed: bool,
    vertex_count: usize,
    list: Vec<(u32, u32, W)>,
    rows: OnceLock<Rows<W>>,
    growing: Vec<Vec<(u32, u32, W)>>,
}

#[derive(Clone, Debug)]
struct Rows<W> {
    starts: Vec<u32>,
    edges: Vec<(u32, u32, W)>,
}

impl<W: Copy> Graph<W> {
    #[inline]
    #[track_caller]
    pub fn undirected(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<W>>) -> Self {
        Self::build(n, edges, false)
    }

    #[inline]
    #[track_caller]
    fn build(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<W>>, directed: bool) -> Self {
        let edges = edges.into_iter();
        let mut list = large_vec(edges.size_hint().0);
        for (from, to, weight) in edges.map(IntoEdge::into_edge) {
            assert!(from < n && to < n, "edge ({from}, {to}) is not within 0..{n}");
            list.push((from as u32, to as u32, weight));
        }
        assert!(n.max(list.len()) < 1 << 31, "too many vertices or edges");
        Self { directed, vertex_count: n, list, rows: OnceLock::new(), growing: Vec::new() }
    }

    fn sort_into_rows(&self) -> Rows<W> {
        let (list, directed) = (&self.list, self.directed);
        make_room::<usize>(self.vertex_count);
        let mut starts = vec![0; self.vertex_count + 1];
        for &(from, to, _) in list {
            starts[from as usize] += 1;
            if !directed {
                starts[to as usize] += 1;
            }
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each row is filled from its end, which leaves `starts` at the rows' starts.
        let mut edges = list.repeat(if directed { 1 } else { 2 });
        for (id, &(from, to, weight)) in list.iter().enumerate().rev() {
            let mut place = |from: u32, to| {
                starts[from as usize] -= 1;
                edges[starts[from as usize] as usize] = (to, id as u32, weight);
            };
            place(from, to);
            if !directed {
                place(to, from);
            }
        }
        Rows { starts, edges }
    }

    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.vertex_count
    }

    pub fn edge_count(&self) -> usize {
        self.list.len()
    }

    pub fn is_directed(&self) -> bool {
        self.directed
    }

    #[inline]
    #[track_caller]
    pub fn edges_from(
        &self,
        from: usize,
    ) -> impl DoubleEndedIterator<Item = Edge<W>> + ExactSizeIterator + '_ {
        let row = self.row(from).iter();
        row.map(move |&(to, id, weight)| Edge { from, to: to as usize, id: id as usize, weight })
    }

    #[inline]
    pub fn prefetch_rows(&self, soon: usize, sooner: Option<usize>) {
        if let Some(Rows { starts, edges }) = self.rows.get() {
            prefetch(starts, soon);
            sooner.into_iter().for_each(|vertex| prefetch(edges, starts[vertex] as usize));
        }
    }

    #[inline]
    #[track_caller]
    pub(super) fn row(&self, from: usize) -> &[(u32, u32, W)] {
        let rows = match self.rows.get() {
            Some(rows) => rows,
            None if self.growing.is_empty() => self.rows.get_or_init(|| self.sort_into_rows()),
            None => return &self.growing[from],
        };
        &rows.edges[rows.starts[from] as usize..rows.starts[from + 1] as usize]
    }
}
}

pub use adjacency::Adjacency;
pub use graph::{Edge, Graph};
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
use crate::algo::io::{Input, Output, Readable, Writable};
use std::marker::PhantomData;

pub type ModInt<const M: u32> = Modular<Fixed<M>>;

pub type Mod998244353 = ModInt<998_244_353>;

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
from_integers!(u32, i32; u64, i64; usize, isize);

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

pub use modular::{Mod998244353, Modular};
pub use modulus::{Fixed, Modulus};
}

pub mod tree { // Rooted trees, paths and dynamic forests.
mod reroot { // A tree DP for every choice of root at once.
use super::top_down::top_down;
use crate::algo::algebra::{Monoid, prefetch};
use crate::algo::graph::{Adjacency, Edge};

#[track_caller]
pub fn reroot<M: Monoid, W: Copy, R>(
    tree: &(impl Adjacency<W> + ?Sized),
    mut at_vertex: impl FnMut(usize, &M::Value) -> R,
    mut across: impl FnMut(Edge<W>, &R) -> M::Value,
) -> Vec<R> {
    let tree = &*tree.to_undirected();
    let edges = top_down(tree, 0);
    // For each edge, what lies beyond it: as its greater end sees it, and as its lesser end does.
    let mut beyond = vec![[M::identity(), M::identity()]; edges.len()];
    let branch = |edge: Edge<W>| usize::from(edge.from < edge.to);
    for (i, edge) in edges.iter().enumerate().rev() {
        if let Some([soon, .., sooner]) = edges.get(i.saturating_sub(16)..i.saturating_sub(8)) {
            tree.prefetch_rows(soon.to, Some(sooner.to));
            prefetch(&beyond, sooner.id);
        }
        let children = tree.edges_from(edge.to).filter(|other| other.id != edge.id);
        let below =
            children.fold(M::identity(), |all, e| M::combine(&all, &beyond[e.id][branch(e)]));
        let upward = Edge { from: edge.to, to: edge.from, ..*edge };
        beyond[edge.id][branch(*edge)] = across(upward, &at_vertex(edge.to, &below));
    }
    let mut whole = vec![M::identity(); tree.vertex_count()];
    let mut afters = Vec::new();
    let entries = [(0, None)].into_iter().chain(edges.iter().map(|e| (e.to, Some(e.id))));
    for (i, (vertex, entry)) in entries.enumerate() {
        if let Some([sooner, .., soon]) = edges.get(i + 8..i + 16) {
            tree.prefetch_rows(soon.to, Some(sooner.to));
            prefetch(&whole, sooner.to);
        }
        for edge in tree.edges_from(vertex).rev() {
            let all = M::combine(&beyond[edge.id][branch(edge)], &whole[vertex]);
            afters.push(std::mem::replace(&mut whole[vertex], all));
        }
        let mut before = M::identity();
        for (edge, after) in tree.edges_from(vertex).zip(afters.drain(..).rev()) {
            if Some(edge.id) != entry {
                let others = at_vertex(vertex, &M::combine(&before, &after));
                beyond[edge.id][1 - branch(edge)] = across(edge, &others);
            }
            before = M::combine(&before, &beyond[edge.id][branch(edge)]);
        }
    }
    whole.iter().enumerate().map(|(vertex, branches)| at_vertex(vertex, branches)).collect()
}
}
mod top_down { // The order in which the algorithms on a tree visit it.
use crate::algo::algebra::large_vec;
use crate::algo::graph::{Edge, Graph};

#[track_caller]
pub(super) fn top_down<W: Copy>(graph: &Graph<W>, root: usize) -> Vec<Edge<W>> {
    let n = graph.vertex_count();
    assert!(!graph.is_directed() && graph.edge_count() + 1 == n, "not an undirected tree");
    let mut seen = vec![false; n];
    let mut is_new = |vertex: usize| !std::mem::replace(&mut seen[vertex], true);
    is_new(root);
    let (mut edges, mut from) = (large_vec::<Edge<W>>(n), root);
    for done in 0..n - 1 {
        if let Some([sooner, .., soon]) = edges.get(done + 8..done + 16) {
            graph.prefetch_rows(soon.to, Some(sooner.to));
        }
        edges.extend(graph.edges_from(from).filter(|edge| is_new(edge.to)));
        from = edges.get(done).expect("not a tree: it is not connected").to;
    }
    edges
}
}

pub use reroot::reroot;
}
}
