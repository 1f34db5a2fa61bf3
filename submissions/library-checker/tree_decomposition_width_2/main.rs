// Bundled by pasteup from crates/solutions/library-checker/tree_decomposition_width_2/main.rs

// Tree Decomposition (Width 2): remove a vertex with at most two neighbours and join those, again
// and again. Each removal is a bag. O(N + M).

use algo::graph::{Graph, tree_decomposition_of_width_two};
use algo::io::{Output, input};

fn main() {
    let mut out = Output::stdout();
    input! { _: (String, String), n: usize, m: usize, edges: [(Usize1, Usize1); m] }
    let Some(bags) = tree_decomposition_of_width_two(&Graph::undirected(n, edges)) else {
        return out.line(-1);
    };
    out.line(("s td", bags.len(), 2, n));
    for (number, bag) in (1..).zip(&bags) {
        out.print(("b", number));
        out.print(" ");
        out.words(bag.vertices.iter().map(|vertex| vertex + 1));
    }
    out.lines((1..).zip(&bags).filter_map(|(number, bag)| Some((number, bag.parent? + 1))));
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

pub use memory::{large_vec, make_room};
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
use crate::algo::algebra::large_vec;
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

impl IntoEdge<()> for (usize, usize) {
    #[inline]
    fn into_edge(self) -> (usize, usize, ()) {
        (self.0, self.1, ())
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

    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.vertex_count
    }

    #[inline]
    #[track_caller]
    pub fn edge(&self, id: usize) -> Edge<W> {
        let (from, to, weight) = self.list[id];
        Edge { from: from as usize, to: to as usize, id, weight }
    }

    #[track_caller]
    pub fn edges(&self) -> impl ExactSizeIterator<Item = Edge<W>> + '_ {
        (0..self.list.len()).map(|id| self.edge(id))
    }
}
}
mod subgraphs { // Cycles, trails, spanning trees and other subgraphs.
pub(super) mod treewidth { // Tree decompositions of series-parallel graphs.
use crate::algo::graph::Adjacency;
use crate::algo::structures::HashTable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bag {
    pub vertices: Vec<usize>,
    pub parent: Option<usize>,
}

pub fn tree_decomposition_of_width_two<W: Copy>(
    graph: &(impl Adjacency<W> + ?Sized),
) -> Option<Vec<Bag>> {
    let graph = &*graph.to_undirected();
    let n = graph.vertex_count();
    // A vertex's degree, and the sums of its neighbours and their squares, which name up to two.
    let (mut sums, mut edges) = (vec![[0i128; 3]; n], HashTable::new());
    let count = |sums: &mut [i128; 3], other: usize, sign: i128| {
        *sums = [
            sums[0] + sign,
            sums[1] + sign * other as i128,
            sums[2] + sign * (other as i128).pow(2),
        ];
    };
    let mut connect = |sums: &mut [[i128; 3]], a: usize, b: usize| {
        if a != b && edges.insert((a.min(b) as u32, a.max(b) as u32), ()).is_none() {
            count(&mut sums[a], b, 1);
            count(&mut sums[b], a, 1);
        }
    };
    graph.edges().for_each(|edge| connect(&mut sums, edge.from, edge.to));
    let (mut bags, mut bag_of, mut waiting) =
        (Vec::new(), vec![None; n], (0..n).collect::<Vec<_>>());
    while let Some(vertex) = waiting.pop() {
        let [degree, sum, squares] = sums[vertex];
        if degree > 2 || bag_of[vertex].is_some() {
            continue;
        }
        let gap = ((2 * squares - sum * sum) as f64).sqrt().round() as i128;
        let neighbours = &[(sum + gap) as usize / 2, (sum - gap) as usize / 2][..degree as usize];
        neighbours.iter().for_each(|&other| count(&mut sums[other], vertex, -1));
        if let [a, b] = *neighbours {
            connect(&mut sums, a, b);
        }
        waiting.extend(neighbours);
        bag_of[vertex] = Some(bags.len());
        bags.push([&[vertex], neighbours].concat());
    }
    let hang = |(index, vertices): (usize, Vec<usize>)| {
        let first_to_go = vertices[1..].iter().filter_map(|&other| bag_of[other]).min();
        Bag { vertices, parent: first_to_go.or((index + 1 < n).then_some(index + 1)) }
    };
    (bags.len() == n).then(|| bags.into_iter().enumerate().map(hang).collect())
}
}
}

pub use adjacency::Adjacency;
pub use graph::Graph;
pub use subgraphs::treewidth::tree_decomposition_of_width_two;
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
mod macros { // Reading by declaration, in proconio's grammar.
macro_rules! input {
    (@$from:ident) => {};
    (@$from:ident mut $name:tt: $($rest:tt)*) => { $crate::input!(@$from [mut $name] = $($rest)*); };
    (@$from:ident $name:tt: $($rest:tt)*) => { crate::algo::io::input!(@$from [$name] = $($rest)*); };
    (@$from:ident [$($name:tt)*] = $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)* = crate::algo::io::read_value!(@$from $kind);
        crate::algo::io::input!(@$from $($($rest)*)?);
    };
    (@$from:ident [$($name:tt)*] = $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@$from [$($name)*] = $kind, $($($rest)*)?);
    };
    (@$($rest:tt)*) => { ::std::compile_error!("write `name: type`, with commas between"); };
    (from $source:expr, $($rest:tt)*) => {
        let from = &mut $source;
        crate::algo::io::input!(@from $($rest)*);
    };
    ($($rest:tt)*) => { crate::algo::io::input!(from crate::algo::io::Input::stdin(), $($rest)*); };
}
pub(crate) mod __input { pub(crate) use input; }

macro_rules! read_value {
    (@$from:ident Usize1) => { $from.read::<usize>().checked_sub(1).expect("expected an index from 1, found 0") };
    (@$from:ident Isize1) => { $from.read::<isize>() - 1 };
    (@$from:ident Chars) => { $from.chars() };
    (@$from:ident Bytes) => { $from.word() };
    (@$from:ident [$kind:tt; $len:expr]) => {{
        let len = $len;
        (0..len).map(|_| crate::algo::io::read_value!(@$from $kind)).collect::<::std::vec::Vec<_>>()
    }};
    (@$from:ident [$kind:tt]) => { $crate::read_value!(@$from [$kind; $from.read::<usize>()]) };
    (@$from:ident [$kind:ty; $len:expr]) => { $crate::read_value!(@$from [$kind; $len]) };
    (@$from:ident ($($kind:tt),* $(,)?)) => { ($(crate::algo::io::read_value!(@$from $kind),)*) };
    (@$from:ident ($($rest:tt)*)) => { $crate::read_value!(@$from {} $($rest)*,) };
    // In a tuple, each type of several tokens is made one.
    (@$from:ident {$($kind:tt)*} $(,)?) => { $crate::read_value!(@$from ($($kind),*)) };
    (@$from:ident {$($kind:tt)*} $next:tt, $($rest:tt)*) => { $crate::read_value!(@$from {$($kind)* $next} $($rest)*) };
    (@$from:ident {$($kind:tt)*} $next:ty, $($rest:tt)*) => { $crate::read_value!(@$from {$($kind)* $next} $($rest)*) };
    (@$from:ident $kind:ty) => { $from.read::<$kind>() };
    (from $source:expr, $($kind:tt)*) => {{
        let from = &mut $source;
        $crate::read_value!(@from $($kind)*)
    }};
    ($($kind:tt)*) => { $crate::read_value!(from $crate::Input::stdin(), $($kind)*) };
}
pub(crate) mod __read_value { pub(crate) use read_value; }
}
pub(crate) use self::__input::input;
pub(crate) use self::__read_value::read_value;
pub(crate) use self::macros::__input;
pub(crate) use self::macros::__read_value;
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
    fn send_if_early(&mut self, before: usize) {
        if before < UNBUFFERED && self.printed() != before {
            self.buffer().send(false);
        }
    }

    #[inline(always)]
    pub fn print(&mut self, value: impl Writable) {
        let before = self.printed();
        value.write(self);
        self.send_if_early(before);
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

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        let before = self.printed();
        for block in bytes.chunks(CAPACITY) {
            self.append(block);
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

macro_rules! read_by_parsing {
    ($($Type:ty)*) => {$(
        impl Readable for $Type {
            fn read(input: &mut Input) -> Self {
                input.parse(stringify!($Type))
            }
        }
    )*};
}
read_by_parsing!(String);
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

impl Writable for str {
    #[inline]
    fn write(&self, out: &mut Output) {
        out.bytes(self.as_bytes());
    }
}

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
write_tuple!(A 0, B 1, C 2, D 3);
}

pub use input::{Input, Readable};
pub use output::{Output, Writable};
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

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&K, &V)> {
        self.entries.iter().map(|(key, value)| (key, value))
    }

    #[inline]
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let (hash, slot, index) = self.probe(&key);
        let Some(index) = index else {
            self.occupy(hash, slot, (key, value));
            return None;
        };
        Some(std::mem::replace(&mut self.entries[index].1, value))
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
