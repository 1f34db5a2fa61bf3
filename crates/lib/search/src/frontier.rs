//! Shortest paths over numbered states whose moves are made on demand: the core of the searches on
//! grids and on states.

use algo_algebra::Integer;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// The states that wait to be expanded, nearest first.
pub(crate) trait Frontier<W>: Default {
    fn add(&mut self, distance: W, state: u32);
    fn take_nearest(&mut self) -> Option<(W, u32)>;
}

/// For moves that cost 0 or 1.
pub(crate) type Queue = VecDeque<(usize, u32)>;

impl Frontier<usize> for Queue {
    #[inline]
    fn add(&mut self, distance: usize, state: u32) {
        if self.back().is_some_and(|last| distance < last.0) {
            self.push_front((distance, state));
        } else {
            self.push_back((distance, state));
        }
    }

    #[inline]
    fn take_nearest(&mut self) -> Option<(usize, u32)> {
        self.pop_front()
    }
}

/// For moves of any cost.
pub(crate) type Heap<W> = BinaryHeap<Reverse<(W, u32)>>;

impl<W: Ord> Frontier<W> for Heap<W> {
    #[inline]
    fn add(&mut self, distance: W, state: u32) {
        self.push(Reverse((distance, state)));
    }

    #[inline]
    fn take_nearest(&mut self) -> Option<(W, u32)> {
        self.pop().map(|nearest| nearest.0)
    }
}

/// For each state, its distance and the state before it, which for a source is itself.
#[derive(Clone, Debug)]
pub(crate) struct Routes<W> {
    best: Vec<(W, u32)>,
    /// No distance up to this one can still fall.
    settled: W,
}

impl<W: Integer> Routes<W> {
    /// `expand(state, moves)` lists a state's moves with their costs, or returns `false` to stop.
    #[inline]
    #[track_caller]
    pub fn search<F: Frontier<W>>(
        sources: Vec<usize>,
        mut expand: impl FnMut(usize, &mut Vec<(usize, W)>) -> bool,
    ) -> Self {
        let mut routes = Self { best: Vec::new(), settled: W::GREATEST };
        let (mut frontier, mut moves, mut too_far) = (F::default(), Vec::new(), Vec::new());
        sources
            .into_iter()
            .for_each(|source| routes.offer(&mut frontier, source as u32, source, W::zero()));
        while let Some((distance, from)) = frontier.take_nearest() {
            if distance > routes.best[from as usize].0 {
                continue;
            }
            if !expand(from as usize, &mut moves) {
                return Self { settled: distance, ..routes };
            }
            for (to, cost) in moves.drain(..) {
                assert!(cost >= W::zero(), "a move's cost is negative");
                match W::checked_sum(distance, cost).filter(|&sum| sum != W::GREATEST) {
                    Some(further) => routes.offer(&mut frontier, from, to, further),
                    None => too_far.push(to),
                }
            }
        }
        assert!(
            too_far.into_iter().all(|state| routes.distance(state).is_some()),
            "a distance overflows"
        );
        routes
    }

    #[inline]
    fn offer(&mut self, frontier: &mut impl Frontier<W>, from: u32, to: usize, distance: W) {
        if to >= self.best.len() {
            self.best.resize(to + 1, (W::GREATEST, 0));
        }
        if distance < self.best[to].0 {
            self.best[to] = (distance, from);
            frontier.add(distance, to as u32);
        }
    }

    pub fn distance(&self, state: usize) -> Option<W> {
        Some(self.best.get(state)?.0)
            .filter(|&distance| distance != W::GREATEST && distance <= self.settled)
    }

    pub fn stored_distance(&self, state: usize) -> Option<&W> {
        self.distance(state).map(|_| &self.best[state].0)
    }

    pub fn path_to<S>(&self, state: usize, name: impl Fn(usize) -> S) -> Option<Vec<S>> {
        self.distance(state)?;
        let before = |&at: &usize| Some(self.best[at].1 as usize).filter(|&before| before != at);
        let mut path: Vec<S> = std::iter::successors(Some(state), before).map(name).collect();
        path.reverse();
        Some(path)
    }
}
