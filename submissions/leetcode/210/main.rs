// Bundled by pasteup from crates/solutions/leetcode/210/main.rs

// LeetCode 210, Course Schedule II.
//
// A topological order of the graph that leads from each prerequisite to its course. O(n + m).

use algo::graph::{Graph, topological_order};
use algo::leetcode::edges;

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let needed_for =
            edges(&prerequisites, 0).into_iter().map(|(course, first)| (first, course));
        let order = topological_order(&Graph::directed(num_courses as usize, needed_for));
        order.into_iter().flatten().map(|course| course as i32).collect()
    }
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
    fn to_graph(&self) -> Cow<'_, Graph<W>>;
}

impl<W: Copy> Adjacency<W> for Graph<W> {
    fn to_graph(&self) -> Cow<'_, Self> {
        Cow::Borrowed(self)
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

    pub fn is_directed(&self) -> bool {
        self.directed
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
mod subgraphs { // Cycles, trails, spanning trees and other subgraphs.
pub(super) mod cycle { // A cycle, or an order that shows there is none.
use crate::algo::graph::Adjacency;

#[track_caller]
pub fn topological_order<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Option<Vec<usize>> {
    let graph = &*graph.to_graph();
    assert!(graph.is_directed(), "the graph must be directed");
    let mut waiting = vec![0u32; graph.vertex_count()];
    graph.edges().for_each(|edge| waiting[edge.to] += 1);
    let mut order: Vec<usize> = (0..waiting.len()).filter(|&v| waiting[v] == 0).collect();
    for done in 0..waiting.len() {
        for to in graph.neighbours(*order.get(done)?) {
            waiting[to] -= 1;
            if waiting[to] == 0 {
                order.push(to);
            }
        }
    }
    Some(order)
}
}
}

pub use adjacency::Adjacency;
pub use graph::Graph;
pub use subgraphs::cycle::topological_order;
}

pub mod leetcode { // Stand-ins for what LeetCode declares, and conversions for its types.
mod edges { // LeetCode's rows of `i32` as the edges that graphs and trees are made from.
#[track_caller]
pub fn edges(rows: &[Vec<i32>], first: i32) -> Vec<(usize, usize)> {
    let mut edges = Vec::with_capacity(rows.len());
    for row in rows {
        assert!(
            row.len() >= 2 && row[0].min(row[1]) >= first,
            "{row:?} is no edge between vertices from {first}"
        );
        edges.push(((row[0] - first) as usize, (row[1] - first) as usize));
    }
    edges
}
}

pub use edges::edges;
}
}
