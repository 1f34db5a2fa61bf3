//! A walk that uses every edge once.
//!
//! Verified by `library-checker/eulerian_trail_directed`.
//!
//! ```
//! use algo_graph::{Graph, eulerian_trail};
//!
//! let trail = eulerian_trail(&Graph::directed(3, [(0, 2), (1, 0), (0, 0)])).unwrap();
//! assert_eq!(trail.iter().map(|edge| edge.id).collect::<Vec<_>>(), [1, 2, 0]);
//! ```

use crate::{Adjacency, Edge};
use algo_algebra::make_room;

/// Returns all edges in the order of one walk, if there is such a walk, in O(n + m). It ends where
/// it starts whenever that is possible. The graph may be directed or not.
#[doc(alias = "Euler tour")]
#[doc(alias = "Hierholzer")]
#[doc(alias = "오일러 경로")]
#[doc(alias = "한붓그리기")]
pub fn eulerian_trail<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Option<Vec<Edge<W>>> {
    let graph = &*graph.to_graph();
    make_room::<Edge<W>>(graph.edge_count());
    // How many walks must start at each vertex; without directions, start or end.
    let mut surplus = vec![0i32; graph.vertex_count()];
    for edge in graph.edges() {
        surplus[edge.from] += 1;
        surplus[edge.to] -= 1;
    }
    if !graph.is_directed() {
        surplus.iter_mut().for_each(|count| *count &= 1);
    }
    if surplus.iter().map(|&count| count.unsigned_abs() as usize).sum::<usize>() > 2 {
        return None;
    }
    let Some(first) = graph.edges().next() else { return Some(Vec::new()) };
    let mut at = surplus.iter().position(|&count| count == 1).unwrap_or(first.from);

    // Walk until stuck, then back up: the edges come off in reverse order, with detours spliced in.
    let mut unused: Vec<_> = (0..surplus.len()).map(|v| graph.row(v).iter()).collect();
    let mut used = vec![false; graph.edge_count()];
    let (mut walk, mut trail) = (Vec::with_capacity(used.len()), Vec::with_capacity(used.len()));
    loop {
        if let Some(&(to, id, weight)) = unused[at].find(|edge| !used[edge.1 as usize]) {
            used[id as usize] = true;
            walk.push((at as u32, id, weight));
            at = to as usize;
        } else if let Some((from, id, weight)) = walk.pop() {
            trail.push(Edge { from: from as usize, to: at, id: id as usize, weight });
            at = from as usize;
        } else {
            trail.reverse();
            return (trail.len() == used.len()).then_some(trail);
        }
    }
}
