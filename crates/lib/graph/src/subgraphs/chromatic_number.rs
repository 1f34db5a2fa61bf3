//! The fewest colours for a small graph's vertices, by Lawler's method.

use crate::Adjacency;

/// Returns the fewest colours with which adjacent vertices differ, or `None` if there is a loop,
/// exactly, in O(2.45^n · n) at worst. Few graphs come near that.
///
/// ```
/// let triangle = algo_graph::Graph::undirected(3, [(0, 1), (1, 2), (2, 0)]);
/// assert_eq!(algo_graph::chromatic_number(&triangle), Some(3));
/// ```
///
/// # Panics
/// If there are more than 25 vertices.
#[doc(alias = "graph coloring")]
#[doc(alias = "채색수")]
#[doc(alias = "그래프 색칠")]
#[track_caller]
pub fn chromatic_number<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Option<usize> {
    let graph = &*graph.to_undirected();
    let n = graph.vertex_count();
    assert!(n <= 25, "{n} vertices are too many");
    let mut around = Vec::from_iter((0..n).map(|vertex| 1 << vertex));
    for edge in graph.edges() {
        if edge.from == edge.to {
            return None;
        }
        around[edge.from] |= 1 << edge.to;
        around[edge.to] |= 1 << edge.from;
    }
    Some(Search { around, known: vec![0; 1 << n] }.fewest((1 << n) - 1).into())
}

struct Search {
    /// Each vertex and its neighbours, as a mask.
    around: Vec<usize>,
    /// The answer for each set of vertices, or 0.
    known: Vec<u8>,
}

impl Search {
    /// The colour of any one vertex may as well go to a maximal independent set.
    fn fewest(&mut self, set: usize) -> u8 {
        if set != 0 && self.known[set] == 0 {
            let first = set.trailing_zeros() as usize;
            self.known[set] = 1 + self.grow(set ^ 1 << first, set & !self.around[first], 0);
        }
        self.known[set]
    }

    /// Moves `free` vertices from `rest` into the colour in hand, in each way that leaves no room
    /// for another or for one that was `passed` over. Returns the fewest colours for what is left.
    fn grow(&mut self, rest: usize, mut free: usize, mut passed: usize) -> u8 {
        // A maximal set holds each vertex or one of its neighbours.
        let choices = members(free | passed).map(|vertex| self.around[vertex] & free);
        let Some(choices) = choices.min_by_key(|choices| choices.count_ones()) else {
            return self.fewest(rest);
        };
        let mut best = u8::MAX;
        for vertex in members(choices) {
            let apart = !self.around[vertex];
            best = best.min(self.grow(rest ^ 1 << vertex, free & apart, passed & apart));
            (free, passed) = (free ^ 1 << vertex, passed | 1 << vertex);
        }
        best
    }
}

fn members(set: usize) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |&rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
