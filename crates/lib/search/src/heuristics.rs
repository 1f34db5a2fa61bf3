//! Searches for a good answer where the best is out of reach, as in scored problems.
//!
//! ```
//! use algo_random::Random;
//! use algo_search::{Annealing, Timer, beam_search};
//!
//! let (timer, mut annealing, mut x) = (Timer::start(0.001), Annealing::new(10.0, 0.01, 1), 40i32);
//! // A solution passes `timer.progress()`, and stops when `timer.is_over()`.
//! for round in 0..2000 {
//!     annealing.cool(f64::from(round) / 2000.0);
//!     let next = x + annealing.random.range(-1..=1);
//!     if annealing.accepts(f64::from(x.abs() - next.abs())) {
//!         x = next;
//!     }
//! }
//! assert!(x == 0 && timer.progress() <= 1.0);
//! assert_eq!(beam_search(1, 3, 2, |&x| [x + 3, x * 2], |&x| x), (16, vec![0, 1, 1]));
//! ```

use algo_random::{Random, Rng};
use std::time::Instant;

/// A budget of wall time. Each method takes O(1), about as long as 30 additions.
#[doc(alias = "stopwatch")]
#[doc(alias = "time limit")]
#[doc(alias = "타이머")]
#[derive(Clone, Copy, Debug)]
pub struct Timer {
    start: Instant,
    seconds: f64,
}

impl Timer {
    /// Starts a budget of `seconds` now.
    pub fn start(seconds: f64) -> Self {
        Self { start: Instant::now(), seconds }
    }

    /// Returns the share of the budget that is spent, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.start.elapsed().as_secs_f64() / self.seconds).min(1.0)
    }

    /// Returns whether the budget is spent.
    pub fn is_over(&self) -> bool {
        self.progress() >= 1.0
    }
}

/// Decides which changes simulated annealing keeps, each in O(1). The temperature falls
/// geometrically; a loss equal to it is kept about one time in three.
#[doc(alias = "simulated annealing")]
#[doc(alias = "SA")]
#[doc(alias = "담금질 기법")]
#[doc(alias = "시뮬레이티드 어닐링")]
pub struct Annealing {
    /// The random numbers that it draws from, for making changes too.
    pub random: Rng,
    hot: f64,
    cold: f64,
    temperature: f64,
}

impl Annealing {
    /// Starts at the temperature `hot`, to end at `cold`.
    ///
    /// # Panics
    /// Unless both are positive.
    #[track_caller]
    pub fn new(hot: f64, cold: f64, seed: u64) -> Self {
        assert!(hot > 0.0 && cold > 0.0, "temperatures must be positive");
        Self { random: Rng::new(seed), hot, cold, temperature: hot }
    }

    /// Sets the temperature for `progress`, from 0 to 1.
    pub fn cool(&mut self, progress: f64) {
        self.temperature = self.hot * (self.cold / self.hot).powf(progress);
    }

    /// Returns whether to keep a change that raises the score by `gain`: always, unless it is
    /// negative, and then with the probability exp(gain / temperature).
    pub fn accepts(&mut self, gain: f64) -> bool {
        gain >= 0.0 || self.random.fraction() < (gain / self.temperature).exp()
    }
}

/// Returns the best state after `depth` moves, keeping the `width` best at each, in O(depth · width
/// · moves). With it comes each move's index among the `successors` of its state.
///
/// A greater `score` is better. It ends early where no state has a successor.
///
/// # Panics
/// If `width` is 0.
#[doc(alias = "빔 서치")]
#[track_caller]
pub fn beam_search<S, K: Ord, I: IntoIterator<Item = S>>(
    start: S,
    depth: usize,
    width: usize,
    mut successors: impl FnMut(&S) -> I,
    mut score: impl FnMut(&S) -> K,
) -> (S, Vec<usize>) {
    assert!(width > 0, "the beam has no width");
    // For each step and each state kept, its parent's place and the move from there.
    let (mut beam, mut origins) = (vec![start], Vec::<Vec<(usize, usize)>>::new());
    for _ in 0..depth {
        let mut next = Vec::new();
        for (parent, state) in beam.iter().enumerate() {
            let children = successors(state).into_iter().enumerate();
            next.extend(children.map(|(index, child)| (score(&child), (parent, index), child)));
        }
        if next.is_empty() {
            break;
        }
        // Ties go to the earlier, so that every compiler gives one answer.
        let order = |a: &(K, (usize, usize), S), b: &(K, (usize, usize), S)| {
            b.0.cmp(&a.0).then(a.1.cmp(&b.1))
        };
        if next.len() > width {
            next.select_nth_unstable_by(width, order);
            next.truncate(width);
        }
        next.sort_unstable_by(order);
        origins.push(next.iter().map(|entry| entry.1).collect());
        beam = next.into_iter().map(|entry| entry.2).collect();
    }
    let (mut place, mut moves) = (0, vec![0; origins.len()]);
    for (step, origins) in origins.iter().enumerate().rev() {
        (place, moves[step]) = origins[place];
    }
    (beam.swap_remove(0), moves)
}
