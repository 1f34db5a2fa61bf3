//! Triangles, cycles of four and cliques. Each is found from its vertex of highest or lowest degree,
//! which leaves O(√m) neighbours to try.
//!
//! ```
//! use algo_graph::{Graph, for_each_clique, for_each_triangle, four_cycles_by_edge};
//!
//! let kite = Graph::undirected(4, [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2)]);
//! let (mut triangles, mut cliques) = (0, 0);
//! for_each_triangle(&kite, |_| triangles += 1);
//! for_each_clique(&kite, |_| cliques += 1);
//! assert_eq!((triangles, cliques, four_cycles_by_edge(&kite)), (2, 4 + 5 + 2, vec![1, 1, 1, 1, 0]));
//! ```

use crate::{Adjacency, Graph};

/// A graph renumbered by ascending degree, without loops, and with parallel edges as one.
struct Simplified {
    /// The old number of each vertex.
    names: Vec<usize>,
    /// Sorted, with the lower end first and the number of copies.
    edges: Vec<(usize, usize, u32)>,
    /// For each old edge but the loops, its index in `edges`.
    indices: Vec<Option<usize>>,
}

impl Simplified {
    #[track_caller]
    fn new<W: Copy>(graph: &Graph<W>) -> Self {
        assert!(!graph.is_directed(), "the graph must be undirected");
        let mut names: Vec<usize> = (0..graph.vertex_count()).collect();
        names.sort_by_key(|&vertex| graph.neighbours(vertex).len());
        let mut ranks = vec![0; names.len()];
        names.iter().enumerate().for_each(|(rank, &vertex)| ranks[vertex] = rank);
        let renamed = graph.edges().map(|edge| (ranks[edge.from], ranks[edge.to], edge.id));
        let mut sorted: Vec<_> = renamed.map(|(a, b, id)| (a.min(b), a.max(b), id)).collect();
        sorted.sort_unstable();
        let (mut edges, mut indices) = (Vec::new(), vec![None; sorted.len()]);
        for (low, high, id) in sorted.into_iter().filter(|edge| edge.0 != edge.1) {
            match edges.last_mut() {
                Some((a, b, copies)) if (*a, *b) == (low, high) => *copies += 1,
                _ => edges.push((low, high, 1)),
            }
            indices[id] = Some(edges.len() - 1);
        }
        Self { names, edges, indices }
    }
}

/// Calls `visit` once on each three vertices that are all adjacent, in O(n + m√m).
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "enumerate triangles")]
#[doc(alias = "삼각형 세기")]
pub fn for_each_triangle<W: Copy>(
    graph: &(impl Adjacency<W> + ?Sized),
    mut visit: impl FnMut([usize; 3]),
) {
    let graph = &*graph.to_undirected();
    let Simplified { names, edges, .. } = Simplified::new(graph);
    let (upwards, mut marked_by) =
        (Graph::directed(names.len(), edges), vec![usize::MAX; names.len()]);
    for a in 0..names.len() {
        upwards.neighbours(a).for_each(|c| marked_by[c] = a);
        for b in upwards.neighbours(a) {
            upwards
                .neighbours(b)
                .filter(|&c| marked_by[c] == a)
                .for_each(|c| visit([names[a], names[b], names[c]]));
        }
    }
}

/// Returns, for each edge, how many cycles of four different vertices pass along it, in O(n + m√m).
/// Parallel edges make different cycles.
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "C4 counting")]
#[doc(alias = "squares")]
#[doc(alias = "사각형 세기")]
#[track_caller]
pub fn four_cycles_by_edge<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Vec<u64> {
    let graph = &*graph.to_undirected();
    let Simplified { names, edges, indices } = Simplified::new(graph);
    let (mut cycles, mut ways) = (vec![0; edges.len()], vec![0; names.len()]);
    let simple = Graph::undirected(names.len(), edges);
    // The rows are sorted, and each has a count for those of its edges that end below the top.
    let mut counts: Vec<Vec<u64>> =
        (0..names.len()).map(|v| Vec::with_capacity(simple.row(v).len())).collect();
    for top in 0..names.len() {
        // A cycle is two different walks of two steps from its top to the opposite vertex.
        let firsts = &simple.row(top)[..counts[top].len()];
        let mut walks = 0;
        for &(middle, _, a) in firsts {
            let seconds = &simple.row(middle as usize)[..counts[middle as usize].len()];
            seconds
                .iter()
                .for_each(|&(end, _, b)| ways[end as usize] += u64::from(a) * u64::from(b));
            walks += seconds.len();
        }
        for &(middle, id, a) in firsts {
            let mut through_first = 0;
            for (count, &(end, _, b)) in
                counts[middle as usize].iter_mut().zip(simple.row(middle as usize))
            {
                let others = ways[end as usize] - u64::from(a) * u64::from(b);
                through_first += others * u64::from(b);
                *count += others * u64::from(a);
            }
            cycles[id as usize] += through_first;
        }
        if walks > top / 8 {
            ways[..top].fill(0);
        } else {
            let seconds = |&(middle, ..): &(u32, _, _)| {
                &simple.row(middle as usize)[..counts[middle as usize].len()]
            };
            firsts.iter().flat_map(seconds).for_each(|&(end, ..)| ways[end as usize] = 0);
        }
        simple.neighbours(top).for_each(|other| counts[other].push(0));
    }
    for (vertex, counts) in counts.iter().enumerate() {
        simple.edges_from(vertex).zip(counts).for_each(|(edge, count)| cycles[edge.id] += count);
    }
    indices.into_iter().map(|index| index.map_or(0, |index| cycles[index])).collect()
}

/// Calls `visit` once on each non-empty set of vertices that are all adjacent, in O(√m) for
/// each. There are O(2^√(2m) · n) of them.
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "enumerate cliques")]
#[doc(alias = "클리크")]
#[track_caller]
pub fn for_each_clique<W: Copy>(
    graph: &(impl Adjacency<W> + ?Sized),
    mut visit: impl FnMut(&[usize]),
) {
    let graph = &*graph.to_undirected();
    let Simplified { names, edges, .. } = Simplified::new(graph);
    let upwards = Graph::directed(names.len(), edges);
    let mut search = Cliques {
        upwards: &upwards,
        names: &names,
        clique: Vec::new(),
        seen_by: vec![0; names.len()],
    };
    (0..names.len()).for_each(|first| search.add(first, &mut visit));
}

struct Cliques<'a> {
    upwards: &'a Graph<u32>,
    names: &'a [usize],
    clique: Vec<usize>,
    /// For each vertex, how many of the clique's first members all have an edge up to it.
    seen_by: Vec<usize>,
}

impl Cliques<'_> {
    /// Visits the clique with `vertex` added, and all that grow from that.
    fn add(&mut self, vertex: usize, visit: &mut impl FnMut(&[usize])) {
        let (size, upwards) = (self.clique.len(), self.upwards);
        self.clique.push(self.names[vertex]);
        visit(&self.clique);
        upwards
            .neighbours(vertex)
            .for_each(|next| self.seen_by[next] += usize::from(self.seen_by[next] == size));
        // They come in order, so one that has had its turn is not needed again.
        for next in upwards.neighbours(vertex) {
            if self.seen_by[next] > size {
                self.add(next, visit);
                self.seen_by[next] = size;
            }
        }
        self.clique.pop();
    }
}
