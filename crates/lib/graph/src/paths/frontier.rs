//! Dijkstra's search, over a heap or a double-ended queue: the one core of the shortest paths in
//! graphs, on grids and over states.

use crate::ShortestPaths;
use algo_algebra::{Bounded, Zero};
use std::cmp::Ordering;
use std::collections::{BinaryHeap, VecDeque};
use std::ops::Add;

/// The vertices that wait to be expanded.
pub trait Frontier<W>: Default {
    /// Adds a vertex that is not nearer than the last one taken.
    fn add(&mut self, distance: W, vertex: u32);

    /// Removes a nearest vertex.
    fn take_nearest(&mut self) -> Option<(W, u32)>;
}

/// For steps that cost 0 or 1.
pub type FrontierQueue<W> = VecDeque<(W, u32)>;

impl<W: PartialOrd> Frontier<W> for FrontierQueue<W> {
    #[inline]
    fn add(&mut self, distance: W, vertex: u32) {
        if self.back().is_some_and(|last| distance < last.0) {
            self.push_front((distance, vertex));
        } else {
            self.push_back((distance, vertex));
        }
    }

    #[inline]
    fn take_nearest(&mut self) -> Option<(W, u32)> {
        self.pop_front()
    }
}

/// For steps of any cost.
pub type FrontierHeap<W> = BinaryHeap<Nearest<W>>;

impl<W: PartialOrd> Frontier<W> for FrontierHeap<W> {
    #[inline]
    fn add(&mut self, distance: W, vertex: u32) {
        self.push(Nearest(distance, vertex));
    }

    #[inline]
    fn take_nearest(&mut self) -> Option<(W, u32)> {
        self.pop().map(|Nearest(distance, vertex)| (distance, vertex))
    }
}

/// A search, as it expands the vertex `from` at `distance`.
pub struct Search<W, F> {
    paths: ShortestPaths<W>,
    frontier: F,
    from: usize,
    distance: W,
    /// An overflow matters only if no shorter path reaches the same vertex.
    too_far: Vec<usize>,
    saw_negative: bool,
}

impl<W: Bounded + Zero + Add<Output = W>, F: Frontier<W>> Search<W, F> {
    /// Tries the step to `to`, which may be a vertex that was not counted so far.
    #[inline]
    pub fn step(&mut self, to: usize, cost: W) {
        self.paths.make_room_for(to);
        let further = W::checked_sum(self.distance, cost).unwrap_or(W::GREATEST);
        self.saw_negative |= cost.partial_cmp(&W::zero()).map_or(true, Ordering::is_lt);
        if self.paths.improve(self.from, to, further) {
            self.frontier.add(further, to as u32);
        } else if further == W::GREATEST && cost != W::GREATEST {
            self.too_far.push(to);
        }
    }
}

impl<W: Bounded + Zero + Add<Output = W>> ShortestPaths<W> {
    /// `expand(vertex, search)` tries each step from a vertex, or returns `false` to stop there.
    #[doc(hidden)]
    #[inline]
    #[track_caller]
    pub fn search<F: Frontier<W>>(
        n: usize,
        sources: impl IntoIterator<Item = usize>,
        mut expand: impl FnMut(usize, &mut Search<W, F>) -> bool,
    ) -> Self {
        let ((paths, sources), mut frontier) = (Self::start(n, sources), F::default());
        sources.into_iter().for_each(|source| frontier.add(W::zero(), source as u32));
        let (distance, too_far) = (W::zero(), Vec::new());
        let mut search =
            Search { paths, frontier, from: 0, distance, too_far, saw_negative: false };
        while let Some((distance, from)) = search.frontier.take_nearest() {
            (search.from, search.distance) = (from as usize, distance);
            if distance > search.paths.distances[search.from] {
                continue;
            }
            if !expand(search.from, &mut search) {
                return Self { settled: distance, ..search.paths };
            }
            assert!(!search.saw_negative, "a weight is negative");
        }
        let fits = search.too_far.iter().all(|&vertex| search.paths.distance(vertex).is_some());
        assert!(fits, "a distance overflows: use a wider type for the weights");
        search.paths
    }
}

/// A distance and a vertex, of which the nearer is the greater.
pub struct Nearest<W>(W, u32);

impl<W: PartialOrd> Ord for Nearest<W> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.partial_cmp(&self.0).unwrap_or(Ordering::Equal)
    }
}

impl<W: PartialOrd> PartialOrd for Nearest<W> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    // The heap asks only this, and without a branch it sifts faster.
    #[inline]
    fn le(&self, other: &Self) -> bool {
        other.0 <= self.0
    }
}

impl<W: PartialOrd> PartialEq for Nearest<W> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<W: PartialOrd> Eq for Nearest<W> {}
