//! Shortest paths over states that are never listed: each is hashed when a move first reaches it.
//!
//! ```
//! use algo_search::{state_bfs, state_dijkstra, state_zero_one_bfs};
//!
//! let found = state_bfs([5], |&x: &i32| [x - 1, x + 1, 2 * x], |&x| x == 18);
//! assert_eq!(found.path_to(&18), Some(vec![5, 10, 9, 18]));
//! let moves = |&x: &u8| [((x + 1) % 20, 1), (2 * x % 20, 0)];
//! assert_eq!(state_zero_one_bfs([1], moves, |_| false).distance(&17), Some(1));
//! let found = state_dijkstra([1], |&x: &u32| [(x + 1, 2), (3 * x, 5)], |&x| x > 8);
//! assert_eq!(found.goal(), Some((&9, 9)));
//! ```

use algo_algebra::Integer;
use algo_graph::{Frontier, FrontierHeap, FrontierQueue, ShortestPaths};
use algo_structures::HashTable;
use std::hash::Hash;

/// Shortest paths from some sources to the states that a search reached, each found in O(1).
///
/// If it stopped at a goal, states that are farther than the goal count as not reached, and so may
/// those that are as far.
#[derive(Clone, Debug)]
pub struct StatePaths<S, W> {
    numbers: HashTable<S, usize>,
    routes: ShortestPaths<W>,
    goal: Option<usize>,
}

impl<S: Hash + Eq + Clone, W: Integer> StatePaths<S, W> {
    #[track_caller]
    fn search<F: Frontier<W>, I: IntoIterator<Item = (S, W)>>(
        sources: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(&S) -> I,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Self {
        let (mut numbers, mut goal) = (HashTable::new(), None);
        let number = |numbers: &mut HashTable<S, usize>, state| {
            let next = numbers.len();
            *numbers.entry(state).or_insert(next)
        };
        let sources: Vec<_> =
            sources.into_iter().map(|state| number(&mut numbers, state)).collect();
        let routes = ShortestPaths::search::<F>(numbers.len(), sources, |from, search| {
            let state = &numbers.entries()[from].0;
            if is_goal(state) {
                goal = Some(from);
                return false;
            }
            for (to, cost) in moves(state) {
                search.step(number(&mut numbers, to), cost);
            }
            true
        });
        Self { numbers, routes, goal }
    }

    /// Returns the nearest goal and its distance, if one was reached.
    pub fn goal(&self) -> Option<(&S, W)> {
        Some((&self.numbers.entries()[self.goal?].0, self.routes.distance(self.goal?)?))
    }

    /// Returns the distance to `state`, if it was reached.
    pub fn distance(&self, state: &S) -> Option<W> {
        self.routes.distance(*self.numbers.get(state)?)
    }

    /// Returns the states from a source to `state`, if it was reached, in O(their number).
    pub fn path_to(&self, state: &S) -> Option<Vec<S>> {
        let path = self.routes.path_to(*self.numbers.get(state)?)?;
        Some(path.into_iter().map(|at| self.numbers.entries()[at].0.clone()).collect())
    }

    /// Returns the states that were reached, with their distances.
    pub fn iter(&self) -> impl Iterator<Item = (&S, W)> {
        self.numbers.iter().filter_map(|(state, &at)| Some((state, self.routes.distance(at)?)))
    }
}

/// Finds the fewest moves from `sources` to each state, up to the first that `is_goal`, in O(states
/// + moves).
#[doc(alias = "implicit graph BFS")]
#[doc(alias = "fewest_moves")]
#[doc(alias = "상태 공간 탐색")]
#[doc(alias = "숨바꼭질")]
pub fn state_bfs<S: Hash + Eq + Clone, I: IntoIterator<Item = S>>(
    sources: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> StatePaths<S, usize> {
    StatePaths::search::<FrontierQueue<_>, _>(
        sources,
        |state| moves(state).into_iter().map(|to| (to, 1)),
        is_goal,
    )
}

/// Finds shortest paths as [`state_bfs`] does, where moves cost 0 or 1, in O(states + moves).
///
/// # Panics
/// If a move costs more.
#[doc(alias = "0-1 BFS")]
#[doc(alias = "0-1 너비 우선 탐색")]
#[track_caller]
pub fn state_zero_one_bfs<S: Hash + Eq + Clone, I: IntoIterator<Item = (S, usize)>>(
    sources: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> StatePaths<S, usize> {
    let check = |(_, cost): &(S, usize)| assert!(*cost <= 1, "a move costs {cost}, not 0 or 1");
    StatePaths::search::<FrontierQueue<_>, _>(
        sources,
        |state| moves(state).into_iter().inspect(check),
        is_goal,
    )
}

/// Finds shortest paths as [`state_bfs`] does, where moves have integer costs, in O(m log m).
///
/// # Panics
/// If a cost is negative, or a distance overflows.
#[doc(alias = "implicit graph Dijkstra")]
#[doc(alias = "상태 다익스트라")]
#[track_caller]
pub fn state_dijkstra<S: Hash + Eq + Clone, W: Integer, I: IntoIterator<Item = (S, W)>>(
    sources: impl IntoIterator<Item = S>,
    moves: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> StatePaths<S, W> {
    StatePaths::search::<FrontierHeap<W>, _>(sources, moves, is_goal)
}

impl<'a, S: Hash + Eq + Clone, W: Integer> IntoIterator for &'a StatePaths<S, W> {
    type Item = (&'a S, W);
    type IntoIter = Box<dyn Iterator<Item = Self::Item> + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

/// Gives the distance to a state that is reached, and panics on any other.
impl<S: Hash + Eq + Clone, W: Integer> std::ops::Index<&S> for StatePaths<S, W> {
    type Output = W;

    #[track_caller]
    fn index(&self, state: &S) -> &W {
        assert!(self.distance(state).is_some(), "the state is not reached: ask `distance`");
        &self.routes[self.numbers[state]]
    }
}
