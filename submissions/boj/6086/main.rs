// Bundled by pasteup from crates/solutions/boj/6086/main.rs

// Maximum flow: a pipe that runs both ways is two edges. Dinic's algorithm, with a vertex for each
// letter's code. O(V² N).

use algo::flow::MaxFlow;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let mut pipes = MaxFlow::new(128);
    for _ in 0..input.read() {
        let (a, b, capacity): (char, char, u32) = input.read();
        pipes.add_edge(a as usize, b as usize, capacity);
        pipes.add_edge(b as usize, a as usize, capacity);
    }
    println!("{}", pipes.flow('A' as usize, 'Z' as usize));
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
use std::ops::{Add, AddAssign, Mul, MulAssign, Sub, SubAssign};

pub trait Zero {
    fn zero() -> Self;
}

pub trait One {
}

pub trait Bounded: Copy + PartialOrd {
    const LEAST: Self;
    const GREATEST: Self;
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
}

macro_rules! zero {
    ($($T:ty)*) => {$(
        impl Zero for $T {
            #[inline]
            fn zero() -> Self {
                0 as $T
            }
        }
    )*};
}
zero!(i32 i64);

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
unsigned_zero!(u8 u32 u64 usize);

macro_rules! one {
    ($($T:ty)*) => {$(
        impl One for $T {
        }
    )*};
}
one!(i32 i64 u8 u32 u64 usize);

macro_rules! ring {
    ($($T:ty)*) => {$(
        impl Ring for $T {
        }
    )*};
}
ring!(i32 i64 u8 u32 u64 usize);

macro_rules! bounded {
    ($($T:ty)*) => {$(
        impl Bounded for $T {
            const LEAST: Self = <$T>::MIN;
            const GREATEST: Self = <$T>::MAX;
        }
    )*};
}
bounded!(i32 i64 u8 u32 u64 usize);

impl<A: Bounded, B: Bounded> Bounded for (A, B) {
    const LEAST: Self = (A::LEAST, B::LEAST);
    const GREATEST: Self = (A::GREATEST, B::GREATEST);
}
}

pub use memory::{large_vec, make_room};
pub use number::{Bounded, Ring};
}

pub mod flow { // Flows, cuts and matchings.
mod max_flow { // Maximum flow and minimum cut, by Dinic's algorithm.
use crate::algo::algebra::{Bounded, Ring};
use crate::algo::graph::{Edge, Graph};

#[derive(Clone, Debug)]
pub struct MaxFlow<T> {
    pub(super) vertex_count: usize,
    pub(super) arcs: Vec<(usize, usize)>,
    pub(super) room: Vec<T>,
}

impl<T: Ring + Bounded + Ord> MaxFlow<T> {
    pub fn new(n: usize) -> Self {
        Self { vertex_count: n, arcs: Vec::new(), room: Vec::new() }
    }

    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: T) -> usize {
        let n = self.vertex_count;
        assert!(from < n && to < n, "edge ({from}, {to}) is not within 0..{n}");
        assert!(capacity >= T::zero(), "a capacity is negative");
        self.arcs.extend([(from, to), (to, from)]);
        self.room.extend([capacity, T::zero()]);
        self.arcs.len() / 2 - 1
    }

    #[track_caller]
    pub fn flow(&mut self, source: usize, sink: usize) -> T {
        self.flow_with_capacity(source, sink, T::GREATEST)
    }

    #[track_caller]
    pub fn flow_with_capacity(&mut self, source: usize, sink: usize, limit: T) -> T {
        let graph = self.prepare(source, sink, limit);
        self.saturate(&graph, source, sink, limit, |_| true)
    }

    #[track_caller]
    pub(super) fn prepare(&self, source: usize, sink: usize, limit: T) -> Graph {
        let n = self.vertex_count;
        assert!(source < n && sink < n && source != sink, "source and sink must be two of 0..{n}");
        assert!(limit >= T::zero(), "the limit is negative");
        Graph::directed(n, &self.arcs)
    }

    pub(super) fn augment(&mut self, path: &[usize], limit: T) -> T {
        let amount = path.iter().fold(limit, |least, &arc| least.min(self.room[arc]));
        for &arc in path {
            self.room[arc] -= amount;
            self.room[arc ^ 1] += amount;
        }
        amount
    }

    pub(super) fn saturate(
        &mut self,
        graph: &Graph,
        source: usize,
        sink: usize,
        limit: T,
        allowed: impl Fn(usize) -> bool,
    ) -> T {
        let is_open = |room: &[T], arc: usize| room[arc] > T::zero() && allowed(arc);
        let (mut left, mut levels) = (limit, vec![0; self.vertex_count]);
        let (mut queue, mut path) = (Vec::with_capacity(levels.len()), Vec::<usize>::new());
        while left > T::zero() {
            // Levels count from the sink, so that every step down from the source leads to it.
            levels.fill(u32::MAX);
            queue.clear();
            queue.push(sink);
            let mut done = 0;
            levels[sink] = 0;
            while levels[source] == u32::MAX {
                let Some(&nearer) = queue.get(done) else { return limit - left };
                for back in graph.edges_from(nearer) {
                    if levels[back.to] == u32::MAX && is_open(&self.room, back.id ^ 1) {
                        levels[back.to] = levels[nearer] + 1;
                        queue.push(back.to);
                    }
                }
                done += 1;
            }

            let mut untried: Vec<_> =
                (0..levels.len()).map(|v| graph.edges_from(v).peekable()).collect();
            path.clear();
            while left > T::zero() {
                let at = path.last().map_or(source, |&arc| self.arcs[arc].1);
                if at == sink {
                    left -= self.augment(&path, left);
                    path.truncate(
                        path.iter().take_while(|&&arc| self.room[arc] > T::zero()).count(),
                    );
                    continue;
                }
                let leads_on =
                    |arc: &Edge| levels[arc.to] == levels[at] - 1 && is_open(&self.room, arc.id);
                while untried[at].next_if(|arc| !leads_on(arc)).is_some() {}
                if let Some(step) = untried[at].peek() {
                    path.push(step.id);
                } else {
                    levels[at] = u32::MAX;
                    if path.pop().is_none() {
                        break;
                    }
                }
            }
        }
        limit
    }
}
}

pub use max_flow::MaxFlow;
}

pub mod graph { // Graphs.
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

    #[track_caller]
    pub fn add_weighted_edge(&mut self, from: usize, to: usize, weight: W) -> usize {
        let (n, id) = (self.vertex_count(), self.list.len());
        assert!(from < n && to < n, "edge ({from}, {to}) is not within 0..{n}");
        assert!(id + 1 < 1 << 31, "too many edges");
        if self.growing.is_empty() {
            self.growing = (0..n).map(|vertex| self.row(vertex).to_vec()).collect();
            self.rows.take();
        }
        self.list.push((from as u32, to as u32, weight));
        self.growing[from].push((to as u32, id as u32, weight));
        if !self.directed {
            self.growing[to].push((from as u32, id as u32, weight));
        }
        id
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
    pub(super) fn row(&self, from: usize) -> &[(u32, u32, W)] {
        let rows = match self.rows.get() {
            Some(rows) => rows,
            None if self.growing.is_empty() => self.rows.get_or_init(|| self.sort_into_rows()),
            None => return &self.growing[from],
        };
        &rows.edges[rows.starts[from] as usize..rows.starts[from + 1] as usize]
    }
}

impl Graph {
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize) -> usize {
        self.add_weighted_edge(from, to, ())
    }
}
}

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
read_integers!(parse_u64: u32);
read_integers!(parse_i64: i32);

macro_rules! read_by_parsing {
    ($($Type:ty)*) => {$(
        impl Readable for $Type {
            fn read(input: &mut Input) -> Self {
                input.parse(stringify!($Type))
            }
        }
    )*};
}
read_by_parsing!(char);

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

pub use input::{Input, Readable};
}
}
