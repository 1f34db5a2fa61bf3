//! Sums over the points below and left of a corner, when all questions are known beforehand.
//!
//! Verified by `library-checker/rectangle_add_point_get`.
//!
//! ```
//! let mut plane = algo_structures::DominanceSums::<i32, algo_algebra::Sum<u32>>::new();
//! plane.add(1, 1, 5);
//! plane.ask(2, 2);
//! plane.add(0, 1, 10);
//! plane.ask(1, 9);
//! assert_eq!(plane.answers(), [5, 10]);
//! ```

use crate::FenwickTree;
use algo_algebra::{Commutative, large_vec, make_room, prefetch, push_to_large};

/// A record of weighted points and questions, answered together by sweeps: in O(n log n) if all
/// points come first, and else by divide and conquer on time in O(n log² n).
#[doc(alias = "offline 2D queries")]
#[doc(alias = "CDQ divide and conquer")]
#[doc(alias = "sweep line")]
#[doc(alias = "오프라인 쿼리")]
#[doc(alias = "스위핑")]
#[derive(Clone)]
pub struct DominanceSums<T, M: Commutative> {
    /// Each x and y, with its index in `weights` or among the questions.
    points: Vec<(T, T, u32)>,
    questions: Vec<(T, T, u32)>,
    weights: Vec<M::Value>,
    /// How many points and questions come before each phase: some points, then some questions.
    phases: Vec<(usize, usize)>,
}

impl<T: Ord + Copy, M: Commutative> DominanceSums<T, M> {
    /// Starts with no point.
    pub fn new() -> Self {
        Self {
            points: Vec::new(),
            questions: Vec::new(),
            weights: Vec::new(),
            phases: vec![(0, 0)],
        }
    }

    /// Adds a point, in O(1).
    pub fn add(&mut self, x: T, y: T, weight: M::Value) {
        if self.phases[self.phases.len() - 1].1 < self.questions.len() {
            self.phases.push((self.points.len(), self.questions.len()));
        }
        push_to_large(&mut self.points, (x, y, self.weights.len() as u32));
        push_to_large(&mut self.weights, weight);
    }

    /// Asks for the fold of the points so far whose coordinates are less than `x` and `y`, in O(1).
    pub fn ask(&mut self, x: T, y: T) {
        let id = self.questions.len() as u32;
        push_to_large(&mut self.questions, (x, y, id));
    }

    /// Returns the answers in the order of asking.
    pub fn answers(mut self) -> Vec<M::Value> {
        let mut answers = vec![M::identity(); self.questions.len()];
        let phases = self.phases.len();
        self.phases.push((self.points.len(), self.questions.len()));
        make_room::<(T, T, u32)>(self.points.len() + self.questions.len());
        let mut pending = vec![(0, phases)];
        while let Some((first, end)) = pending.pop() {
            let (from, to) = (self.phases[first], self.phases[end]);
            let (points, questions) = (to.0 - from.0, to.1 - from.1);
            if points.saturating_mul(questions) <= 64 * (points + questions) {
                (first..end).for_each(|phase| self.try_all_pairs(from.0, phase, &mut answers));
                continue;
            }
            // The phase that holds the middle step parts the earlier points from the later questions.
            let half = from.0 + from.1 + (points + questions) / 2;
            let middle = self.phases.partition_point(|phase| phase.0 + phase.1 <= half) - 1;
            let points = &self.points[from.0..self.phases[middle + 1].0];
            self.sweep(points, &self.questions[self.phases[middle].1..to.1], &mut answers);
            pending.extend([(first, middle), (middle + 1, end)]);
        }
        answers
    }

    /// Serves the questions of `phase` with the points from `first` on that came before them.
    fn try_all_pairs(&self, first: usize, phase: usize, answers: &mut [M::Value]) {
        let (end, nothing) = (self.phases[phase + 1], M::identity());
        for &(x, y, id) in &self.questions[self.phases[phase].1..end.1] {
            let points = self.points[first..end.0].iter().zip(&self.weights[first..]);
            answers[id as usize] =
                points.fold(answers[id as usize].clone(), |total, (at, weight)| {
                    // A choice by index, since a branch could not be predicted.
                    M::accumulate(&total, [&nothing, weight][usize::from((at.0 < x) & (at.1 < y))])
                });
        }
    }

    fn sweep(&self, points: &[(T, T, u32)], questions: &[(T, T, u32)], answers: &mut [M::Value]) {
        let [mut points, mut questions] = [points, questions].map(<[_]>::to_vec);
        points.sort_unstable_by_key(|point| point.1);
        questions.sort_unstable_by_key(|question| question.1);
        // From here on, y is replaced by a row. Points that no question tells apart share one.
        let (mut rows, mut by_row) = (0, large_vec(points.len()));
        let count_rows = |(x, y, id): (T, T, u32)| {
            let (start, rest) = (by_row.len(), &points[by_row.len()..]);
            let below = rest.iter().take_while(|point| point.1 < y);
            by_row.extend(below.map(|&(x, _, id)| (x, rows, id)));
            rows += u32::from(by_row.len() > start);
            (x, rows, id)
        };
        let mut questions: Vec<_> = questions.into_iter().map(count_rows).collect();
        by_row.sort_unstable_by_key(|point| point.0);
        questions.sort_unstable_by_key(|question| question.0);
        let (mut sums, mut passed) = (FenwickTree::<M>::new(rows as usize), 0);
        let soon =
            |list: &[(T, u32, u32)], now: usize| list.get(now + 8).map_or(0, |it| it.2 as usize);
        for (asked, &(x, below, id)) in questions.iter().enumerate() {
            while let Some(&(_, row, id)) = by_row.get(passed).filter(|point| point.0 < x) {
                prefetch(&self.weights, soon(&by_row, passed));
                sums.add(row as usize, self.weights[id as usize].clone());
                passed += 1;
            }
            prefetch(answers, soon(&questions, asked));
            answers[id as usize] =
                M::accumulate(&answers[id as usize], &sums.prefix(below as usize));
        }
    }
}

impl<T: Ord + Copy, M: Commutative> Default for DominanceSums<T, M> {
    fn default() -> Self {
        Self::new()
    }
}
