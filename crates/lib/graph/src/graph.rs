//! The one graph type.
//!
//! Verified by `library-checker/tree_path_composite_sum`.
//!
//! ```
//! let graph = algo_graph::Graph::directed(3, [(0, 2, 'a'), (1, 0, 'b'), (0, 1, 'c')]);
//! assert_eq!(graph.neighbours(0).collect::<Vec<_>>(), [2, 1]);
//! assert_eq!(graph.edge(1).weight, 'b');
//! ```

use algo_algebra::{large_vec, make_room, prefetch};
use std::sync::OnceLock;

/// An edge as it is travelled. An undirected edge is met once from each end, with one `id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge<W = ()> {
    /// The vertex that it leaves.
    pub from: usize,
    /// The vertex that it enters.
    pub to: usize,
    /// Its index in the list that the graph was made from.
    pub id: usize,
    /// What it carries.
    pub weight: W,
}

/// What a [`Graph`] is made from: `(from, to)` or `(from, to, weight)`, or a reference to one.
pub trait IntoEdge<W> {
    /// Returns the two ends and the weight, in O(1).
    fn into_edge(self) -> (usize, usize, W);
}

impl IntoEdge<()> for (usize, usize) {
    #[inline]
    fn into_edge(self) -> (usize, usize, ()) {
        (self.0, self.1, ())
    }
}

impl<W> IntoEdge<W> for (usize, usize, W) {
    #[inline]
    fn into_edge(self) -> (usize, usize, W) {
        self
    }
}

impl<W, E: IntoEdge<W> + Copy> IntoEdge<W> for &E {
    #[inline]
    fn into_edge(self) -> (usize, usize, W) {
        E::into_edge(*self)
    }
}

/// A graph on the vertices `0..n`, with a `W` on each edge. Loops and parallel edges may
/// occur.
///
/// Methods take O(1) unless they say otherwise, and panic on a vertex or edge that does not exist.
/// The first look at a vertex's edges sorts them all, in O(n + m).
#[doc(alias = "adjacency list")]
#[doc(alias = "CSR")]
#[doc(alias = "인접 리스트")]
#[derive(Clone, Debug)]
pub struct Graph<W = ()> {
    directed: bool,
    vertex_count: usize,
    /// Each edge as it was given.
    list: Vec<(u32, u32, W)>,
    /// Made at the first look at a vertex, since some algorithms need only the list.
    rows: OnceLock<Rows<W>>,
    /// From the first added edge on, the rows are these instead, which can grow.
    growing: Vec<Vec<(u32, u32, W)>>,
}

/// The edges that leave v are `edges[starts[v]..starts[v + 1]]`, each as target, id and weight.
#[derive(Clone, Debug)]
struct Rows<W> {
    starts: Vec<u32>,
    edges: Vec<(u32, u32, W)>,
}

impl<W: Copy> Graph<W> {
    /// Makes a graph whose edges go one way, in O(n + m).
    ///
    /// # Panics
    /// If an end is not below `n`, or there are 2^31 vertices or edges.
    #[doc(alias = "from_edges")]
    #[inline]
    #[track_caller]
    pub fn directed(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<W>>) -> Self {
        Self::build(n, edges, true)
    }

    /// Makes a graph whose edges go both ways, in O(n + m). A loop leaves its vertex twice.
    ///
    /// # Panics
    /// If an end is not below `n`, or there are 2^31 vertices or edges.
    #[doc(alias = "from_edges")]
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

    /// Makes a graph with no edge yet, whose edges will go one way, in O(n).
    #[doc(alias = "new")]
    pub fn new_directed(n: usize) -> Self {
        Self::directed(n, std::iter::empty::<(_, _, W)>())
    }

    /// Makes a graph with no edge yet, whose edges will go both ways, in O(n).
    #[doc(alias = "new")]
    pub fn new_undirected(n: usize) -> Self {
        Self::undirected(n, std::iter::empty::<(_, _, W)>())
    }

    /// Adds an edge and returns its id, in amortised O(1). A graph that is made from all its edges
    /// at once is quicker.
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

    /// Counts the vertices.
    #[doc(alias = "len")]
    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.vertex_count
    }

    /// Counts the edges, an undirected one once.
    pub fn edge_count(&self) -> usize {
        self.list.len()
    }

    /// Returns whether the edges go one way.
    pub fn is_directed(&self) -> bool {
        self.directed
    }

    /// Returns the edge `id`, in the direction in which it was given.
    #[inline]
    #[track_caller]
    pub fn edge(&self, id: usize) -> Edge<W> {
        let (from, to, weight) = self.list[id];
        Edge { from: from as usize, to: to as usize, id, weight }
    }

    /// Returns each edge once, as it was given.
    #[track_caller]
    pub fn edges(&self) -> impl ExactSizeIterator<Item = Edge<W>> + '_ {
        (0..self.list.len()).map(|id| self.edge(id))
    }

    /// Returns the edges that leave `from`, by ascending id. Its `len()` is the degree.
    #[doc(alias = "degree")]
    #[inline]
    #[track_caller]
    pub fn edges_from(
        &self,
        from: usize,
    ) -> impl DoubleEndedIterator<Item = Edge<W>> + ExactSizeIterator + '_ {
        let row = self.row(from).iter();
        row.map(move |&(to, id, weight)| Edge { from, to: to as usize, id: id as usize, weight })
    }

    /// Returns where each of [`edges_from`](Self::edges_from) leads.
    #[doc(alias = "neighbors")]
    #[doc(alias = "adjacent")]
    #[inline]
    #[track_caller]
    pub fn neighbours(
        &self,
        from: usize,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + '_ {
        self.row(from).iter().map(|edge| edge.0 as usize)
    }

    /// Starts to load where the edges of `soon` are, and the edges of `sooner` themselves.
    #[doc(hidden)]
    #[inline]
    pub fn prefetch_rows(&self, soon: usize, sooner: Option<usize>) {
        if let Some(Rows { starts, edges }) = self.rows.get() {
            prefetch(starts, soon);
            sooner.into_iter().for_each(|vertex| prefetch(edges, starts[vertex] as usize));
        }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn row(&self, from: usize) -> &[(u32, u32, W)] {
        let rows = match self.rows.get() {
            Some(rows) => rows,
            None if self.growing.is_empty() => self.rows.get_or_init(|| self.sort_into_rows()),
            None => return &self.growing[from],
        };
        &rows.edges[rows.starts[from] as usize..rows.starts[from + 1] as usize]
    }
}

impl Graph {
    /// Adds an edge without a weight, as [`add_weighted_edge`](Self::add_weighted_edge) does.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize) -> usize {
        self.add_weighted_edge(from, to, ())
    }
}
