//! Counting walks in a graph of states.
//!
//! Verified by `boj/10844`.

use algo_algebra::Ring;
use algo_matrix::{Entry, Matrix};
use algo_modint::{Modular, Modulus};
use algo_poly::{find_recurrence, recurrence_term};

/// The ways to go from state to state in one step, for s states and t transitions.
///
/// The counting methods take `start`, the number of ways to begin in each state, and panic unless
/// it has s entries.
///
/// ```
/// // Strings of bits with no two ones in a row; the state is the last bit.
/// let mut graph = algo_dp::Transitions::new(2);
/// for (from, to) in [(0, 0), (0, 1), (1, 0)] {
///     graph.add(from, to, 1u64);
/// }
/// assert_eq!(graph.walks_by_steps(&[1, 1], 3), [5, 3]);
/// assert_eq!(graph.walks_by_power(&[1, 1], 3), [5, 3]);
/// ```
#[doc(alias = "transfer matrix")]
#[doc(alias = "automaton DP")]
#[derive(Clone, Debug)]
pub struct Transitions<T> {
    states: usize,
    edges: Vec<(usize, usize, T)>,
}

impl<T: Ring> Transitions<T> {
    /// Returns a graph with no transitions, in O(1).
    pub fn new(states: usize) -> Self {
        Self { states, edges: Vec::new() }
    }

    /// Adds `ways` more ways to step from one state to another, in O(1).
    ///
    /// # Panics
    /// If either state does not exist.
    #[track_caller]
    pub fn add(&mut self, from: usize, to: usize, ways: T) {
        assert!(from.max(to) < self.states, "no state {} among {}", from.max(to), self.states);
        self.edges.push((from, to, ways));
    }

    /// Returns how many walks of `steps` steps end in each state, in O(steps · (s + t)).
    #[track_caller]
    pub fn walks_by_steps(&self, start: &[T], steps: u64) -> Vec<T> {
        assert_eq!(start.len(), self.states, "each state needs one count");
        let (mut counts, mut next) = (start.to_vec(), start.to_vec());
        for _ in 0..steps {
            next.fill(T::zero());
            for &(from, to, ways) in &self.edges {
                next[to] += counts[from] * ways;
            }
            std::mem::swap(&mut counts, &mut next);
        }
        counts
    }

    /// As [`walks_by_steps`](Self::walks_by_steps), by a matrix power in O(t + s³ log steps).
    #[track_caller]
    pub fn walks_by_power(&self, start: &[T], steps: u64) -> Vec<T>
    where
        T: Entry,
    {
        assert_eq!(start.len(), self.states, "each state needs one count");
        let mut matrix = Matrix::zero(self.states, self.states);
        for &(from, to, ways) in &self.edges {
            matrix[(from, to)] += ways;
        }
        let start = Matrix::from_fn(1, self.states, |_, state| start[state]);
        matrix.times_power(start, steps).row(0).to_vec()
    }
}

impl<M: Modulus> Transitions<Modular<M>> {
    /// Returns the number of walks of `steps` steps, each counted `end[state]` times for the state
    /// that it ends in. These totals obey a recurrence of order s at most, which it finds and
    /// follows in O(s · (s + t) + s log s log steps).
    ///
    /// # Panics
    /// Unless `end` has s entries. It may panic if the modulus is not prime.
    #[track_caller]
    pub fn walks_by_recurrence(
        &self,
        start: &[Modular<M>],
        end: &[Modular<M>],
        steps: u64,
    ) -> Modular<M> {
        assert_eq!([start.len(), end.len()], [self.states; 2], "each state needs one count");
        let (mut counts, mut totals) = (start.to_vec(), Vec::new());
        for _ in 0..2 * self.states {
            totals.push(counts.iter().zip(end).map(|(&count, times)| count * times).sum());
            counts = self.walks_by_steps(&counts, 1);
        }
        recurrence_term(&totals, &find_recurrence(&totals), steps)
    }
}
