// Bundled by pasteup from crates/solutions/boj/1867/main.rs

// Clearing stones: a stone is an edge between its row and its column, and the lines that clear all
// stones are a vertex cover. By König's theorem a maximum matching gives the smallest. O(nk).

use algo::flow::bipartite_vertex_cover;
use algo::io::input;

fn main() {
    input! { n: usize, stones: [(Usize1, Usize1)] }
    let (rows, columns) = bipartite_vertex_cover(n, n, &stones);
    println!("{}", rows.len() + columns.len());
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
mod number { // What generic code needs of a number.
pub trait Zero {
    fn zero() -> Self;
}

pub trait Bounded: Copy + PartialOrd {
    const LEAST: Self;
    const GREATEST: Self;
}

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
unsigned_zero!(usize);

macro_rules! bounded {
    ($($T:ty)*) => {$(
        impl Bounded for $T {
            const LEAST: Self = <$T>::MIN;
            const GREATEST: Self = <$T>::MAX;
        }
    )*};
}
bounded!(u8 u32 u64 usize);

impl<A: Bounded, B: Bounded> Bounded for (A, B) {
    const LEAST: Self = (A::LEAST, B::LEAST);
    const GREATEST: Self = (A::GREATEST, B::GREATEST);
}
}

pub use memory::{large_vec, make_room};
pub use number::{Bounded, Zero};
}

pub mod flow { // Flows, cuts and matchings.
mod bipartite { // Maximum matching in a bipartite graph, by pushing and relabelling.
use crate::algo::graph::Graph;
use std::collections::VecDeque;

const NONE: u32 = u32::MAX;

#[track_caller]
pub fn bipartite_matching(
    lefts: usize,
    rights: usize,
    edges: &[(usize, usize)],
) -> Vec<(usize, usize)> {
    for &(a, b) in edges {
        assert!(
            a < lefts && b < rights,
            "edge ({a}, {b}) is not within 0..{lefts} and 0..{rights}"
        );
    }
    let forward = Graph::directed(lefts.max(rights), edges);
    let backward =
        Graph::directed(lefts.max(rights), edges.iter().map(|&(left, right)| (right, left)));
    let (mut choices, mut owners) = (vec![NONE; lefts], vec![NONE; rights]);
    // At least so many owners must move on before a right vertex is free; NONE if it never is.
    let mut prices = vec![0; rights];
    let mut waiting: VecDeque<u32> = (0..lefts as u32).collect();
    // Counting edges rather than moves keeps a vertex of high degree from running up the time.
    let edges_between_repricings = lefts + rights + edges.len();
    let mut edges_seen = 0;
    while let Some(left) = waiting.pop_front() {
        let (mut cheapest, mut least, mut second) = (0, NONE, NONE);
        for right in forward.neighbours(left as usize) {
            let price = prices[right];
            cheapest = if price < least { right } else { cheapest };
            (least, second) = (least.min(price), second.min(least.max(price)));
        }
        if least as usize >= rights {
            continue;
        }
        // Take the cheapest. To free it again, this vertex would move to the second cheapest.
        prices[cheapest] = second.saturating_add(1);
        choices[left as usize] = cheapest as u32;
        let evicted = std::mem::replace(&mut owners[cheapest], left);
        if evicted != NONE {
            choices[evicted as usize] = NONE;
            waiting.push_back(evicted);
        }
        edges_seen += forward.neighbours(left as usize).len();
        if edges_seen >= edges_between_repricings {
            prices = exact_prices(&backward, &choices, &owners);
            edges_seen = 0;
        }
    }
    let pairs = choices.into_iter().enumerate().filter(|&(_, right)| right != NONE);
    pairs.map(|(left, right)| (left, right as usize)).collect()
}

fn exact_prices(backward: &Graph, choices: &[u32], owners: &[u32]) -> Vec<u32> {
    let mut prices: Vec<u32> =
        owners.iter().map(|&left| if left == NONE { 0 } else { NONE }).collect();
    let mut queue: VecDeque<usize> =
        (0..prices.len()).filter(|&right| prices[right] == 0).collect();
    while let Some(right) = queue.pop_front() {
        for freed in backward.neighbours(right).map(|left| choices[left] as usize) {
            if prices.get(freed) == Some(&NONE) {
                prices[freed] = prices[right] + 1;
                queue.push_back(freed);
            }
        }
    }
    prices
}
}
mod covers { // What a maximum bipartite matching gives: vertex covers and path covers.
use super::bipartite_matching;
use crate::algo::graph::{Graph, bfs};

#[track_caller]
pub fn bipartite_vertex_cover(
    lefts: usize,
    rights: usize,
    edges: &[(usize, usize)],
) -> (Vec<usize>, Vec<usize>) {
    let matching = bipartite_matching(lefts, rights, edges);
    let mut is_free = vec![true; lefts];
    matching.iter().for_each(|&(left, _)| is_free[left] = false);
    // Walk from the free left vertices: rightwards by any edge, and back by matched ones.
    let back = matching.iter().map(|&(left, right)| (lefts + right, left));
    let steps = edges.iter().map(|&(left, right)| (left, lefts + right)).chain(back);
    let paths =
        bfs(&Graph::directed(lefts + rights, steps), (0..lefts).filter(|&left| is_free[left]));
    let reached = |vertex: usize| paths.distance(vertex).is_some();
    (
        (0..lefts).filter(|&left| !reached(left)).collect(),
        (0..rights).filter(|&right| reached(lefts + right)).collect(),
    )
}
}

pub use bipartite::bipartite_matching;
pub use covers::bipartite_vertex_cover;
}

pub mod graph { // Graphs.
mod adjacency { // The forms in which an algorithm takes a graph.
use super::Graph;

pub trait Adjacency<W: Copy> {
    fn vertex_count(&self) -> usize;

    fn for_each_from(&self, from: usize, visit: impl FnMut(usize, W));
}

impl<W: Copy> Adjacency<W> for Graph<W> {
    fn vertex_count(&self) -> usize {
        Graph::vertex_count(self)
    }

    #[inline]
    fn for_each_from(&self, from: usize, mut visit: impl FnMut(usize, W)) {
        self.edges_from(from).for_each(|edge| visit(edge.to, edge.weight));
    }
}
}
mod graph { // The one graph type.
use crate::algo::algebra::{large_vec, make_room};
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

impl<W, E: IntoEdge<W> + Copy> IntoEdge<W> for &E {
    #[inline]
    fn into_edge(self) -> (usize, usize, W) {
        E::into_edge(*self)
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
    pub fn directed(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<W>>) -> Self {
        Self::build(n, edges, true)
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
    #[track_caller]
    pub fn neighbours(
        &self,
        from: usize,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + '_ {
        self.row(from).iter().map(|edge| edge.0 as usize)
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
mod paths { // Shortest paths.
pub(super) mod bfs { // Shortest paths in linear time, where an edge costs one or nothing.
use crate::algo::graph::{Adjacency, ShortestPaths};
use std::collections::VecDeque;

#[track_caller]
pub fn bfs<W: Copy>(
    graph: &(impl Adjacency<W> + ?Sized),
    sources: impl IntoIterator<Item = usize>,
) -> ShortestPaths<usize> {
    let (mut paths, sources) = ShortestPaths::start(graph.vertex_count(), sources);
    let mut queue = VecDeque::from(sources);
    while let Some(from) = queue.pop_front() {
        let further = paths.distances[from] + 1;
        graph.for_each_from(from, |to, _| {
            if paths.improve(from, to, further) {
                queue.push_back(to);
            }
        });
    }
    paths
}
}
pub(super) mod shortest_paths { // What the searches for shortest paths return.
use crate::algo::algebra::{Bounded, Zero};
use std::ops::Add;

#[derive(Clone, Debug)]
pub struct ShortestPaths<W> {
    pub(in crate::algo::graph) distances: Vec<W>,
    pub(super) previous: Vec<u32>,
    pub(super) settled: W,
}

impl<W: Bounded + Zero + Add<Output = W>> ShortestPaths<W> {
    #[track_caller]
    pub(in crate::algo::graph) fn start(n: usize, sources: impl IntoIterator<Item = usize>) -> (Self, Vec<usize>) {
        let mut distances = vec![W::GREATEST; n];
        let mut distinct = Vec::new();
        for source in sources {
            assert!(source < n, "vertex {source} is not within 0..{n}");
            if std::mem::replace(&mut distances[source], W::zero()) == W::GREATEST {
                distinct.push(source);
            }
        }
        (Self { distances, previous: vec![0; n], settled: W::GREATEST }, distinct)
    }

    #[inline]
    pub(in crate::algo::graph) fn improve(&mut self, from: usize, to: usize, distance: W) -> bool {
        let shorter = distance < self.distances[to];
        if shorter {
            (self.distances[to], self.previous[to]) = (distance, from as u32 + 1);
        }
        shorter
    }

    #[inline]
    #[track_caller]
    pub fn distance(&self, vertex: usize) -> Option<W> {
        Some(self.distances[vertex])
            .filter(|&distance| distance != W::GREATEST && distance <= self.settled)
    }
}
}
}

pub use adjacency::Adjacency;
pub use graph::Graph;
pub use paths::bfs::bfs;
pub use paths::shortest_paths::ShortestPaths;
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
    (@$from:ident [$kind:tt]) => { crate::algo::io::read_value!(@$from [$kind; $from.read::<usize>()]) };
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
}
