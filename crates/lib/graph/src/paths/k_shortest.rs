//! The shortest walks between two vertices, in order, by Eppstein's method.

use crate::{Adjacency, Frontier, FrontierHeap, Graph, dijkstra};
use algo_algebra::{Bounded, Ring};
use std::cmp::Reverse;

/// Returns the lengths of the `k` shortest walks, ascending, or of all if there are fewer, in
/// O(n + m log m + k log k). A walk may repeat vertices and edges.
///
/// ```
/// let graph = algo_graph::Graph::directed(2, [(0, 1, 1), (0, 1, 5), (1, 0, 2)]);
/// assert_eq!(algo_graph::k_shortest_walks(&graph, 0, 1, 4), [1, 4, 5, 7]);
/// ```
///
/// # Panics
/// If an end is not a vertex, or a weight is negative.
#[doc(alias = "Eppstein")]
#[doc(alias = "k-th shortest path")]
#[doc(alias = "K번째 최단 경로")]
#[track_caller]
pub fn k_shortest_walks<W: Ring + Bounded + Ord>(
    graph: &(impl Adjacency<W> + ?Sized),
    source: usize,
    target: usize,
    k: usize,
) -> Vec<W> {
    let graph = &*graph.to_graph();
    let n = graph.vertex_count();
    let steps = (0..n).flat_map(|vertex| graph.edges_from(vertex));
    let forwards = Graph::directed(n, steps.map(|edge| (edge.from, edge.to, edge.weight)));
    let backwards =
        Graph::directed(n, forwards.edges().map(|edge| (edge.to, edge.from, edge.weight)));
    let paths = dijkstra(&backwards, [target]);
    let Some(shortest) = paths.distance(source).filter(|_| k > 0) else { return Vec::new() };
    // A walk is a list of detours from the tree of shortest paths. Each vertex gets a heap of those
    // that leave its own path.
    let last_edges = paths.last_edges(&backwards).into_iter();
    let tree = Vec::from_iter(last_edges.map(|edge| Some(edge?.id as u32)));
    let mut own = Vec::new();
    let (mut detours, mut heaps, mut waiting) =
        (Detours(Vec::new()), vec![NONE; n], vec![(target, NONE)]);
    while let Some((vertex, mut heap)) = waiting.pop() {
        let others =
            forwards.edges_from(vertex).filter(|edge| tree[vertex] != Some(edge.id as u32));
        own.extend(others.filter_map(|edge| {
            let extra = edge.weight + paths.distance(edge.to)? - paths.distances[vertex];
            Some(Detour { extra, to: edge.to as u32, dearer: NONE, children: [NONE; 2] })
        }));
        // Only a vertex's cheapest detour enters the heap. The others hang from it, in order.
        own.sort_unstable_by_key(|detour| Reverse(detour.extra));
        if let Some(cheapest) = own.pop() {
            let dearer =
                own.drain(..).fold(NONE, |dearer, it| detours.push(Detour { dearer, ..it }));
            heap = detours.insert(heap, Detour { dearer, ..cheapest });
        }
        heaps[vertex] = heap;
        waiting.extend(
            backwards
                .edges_from(vertex)
                .filter(|edge| tree[edge.to] == Some(edge.id as u32))
                .map(|edge| (edge.to, heap)),
        );
    }
    let offer = |next: &mut FrontierHeap<W>, before: W, id: u32| {
        if let Some(detour) = detours.0.get(id as usize) {
            next.add(before + detour.extra, id);
        }
    };
    let (mut lengths, mut next) = (vec![shortest], FrontierHeap::new());
    offer(&mut next, shortest, heaps[source]);
    while let Some((length, id)) = next.take_nearest().filter(|_| lengths.len() < k) {
        lengths.push(length);
        // Swap the last detour for a dearer one, or add another after it.
        let last = detours.0[id as usize];
        let swaps = [last.dearer, last.children[0], last.children[1]];
        swaps.into_iter().for_each(|other| offer(&mut next, length - last.extra, other));
        offer(&mut next, length, heaps[last.to as usize]);
    }
    lengths
}

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Detour<W> {
    extra: W,
    to: u32,
    /// The next detour from the same vertex.
    dearer: u32,
    children: [u32; 2],
}

/// Persistent heaps that stay balanced because insertions take turns between the two children.
struct Detours<W>(Vec<Detour<W>>);

impl<W: Ord + Copy> Detours<W> {
    fn insert(&mut self, heap: u32, detour: Detour<W>) -> u32 {
        let mut top = Detour { children: [NONE; 2], ..detour };
        if let Some(&old) = self.0.get(heap as usize) {
            let (kept, sunk) = if top.extra < old.extra { (top, old) } else { (old, top) };
            top =
                Detour { children: [old.children[1], self.insert(old.children[0], sunk)], ..kept };
        }
        self.push(top)
    }

    fn push(&mut self, detour: Detour<W>) -> u32 {
        self.0.push(detour);
        self.0.len() as u32 - 1
    }
}
