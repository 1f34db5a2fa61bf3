//! Graphs in which one edge leaves each vertex.
//!
//! Verified by `boj/17435`.
//!
//! ```
//! let map = algo_graph::FunctionalGraph::new(&[1, 2, 3, 2]);
//! assert_eq!((map.jump(0, 3), map.jump(0, 10u64.pow(18))), (3, 2));
//! assert_eq!((map.steps_to_cycle(0), map.cycle_of(0).len()), (2, 2));
//! ```

#[derive(Clone, Copy, Debug, Default)]
struct Place {
    next: u32,
    /// A vertex further on; the lengths of such skips are those of a skew-binary number.
    skip: u32,
    /// The steps to the cycle, that cycle, and where in it they arrive.
    depth: u32,
    cycle: u32,
    entry: u32,
}

/// A map of `0..n` to itself, which can be applied any number of times in O(log n), with O(n)
/// memory. Methods panic on a vertex that does not exist.
#[doc(alias = "binary lifting")]
#[doc(alias = "doubling")]
#[doc(alias = "successor graph")]
#[doc(alias = "함수형 그래프")]
#[doc(alias = "희소 배열")]
#[doc(alias = "합성함수")]
#[derive(Clone, Debug)]
pub struct FunctionalGraph {
    places: Vec<Place>,
    cycles: Vec<Vec<usize>>,
}

impl FunctionalGraph {
    /// Takes the vertex that follows each, in O(n).
    ///
    /// # Panics
    /// If one does not exist.
    #[track_caller]
    pub fn new(next: &[usize]) -> Self {
        let (mut places, mut cycles) = (vec![Place::default(); next.len()], Vec::new());
        let (mut seen, mut walk) = (vec![false; next.len()], Vec::new());
        for mut at in 0..next.len() {
            while !std::mem::replace(&mut seen[at], true) {
                walk.push(at);
                at = next[at];
            }
            if let Some(start) = walk.iter().position(|&vertex| vertex == at) {
                for (&vertex, entry) in walk[start..].iter().zip(0..) {
                    places[vertex] = Place {
                        skip: vertex as u32,
                        cycle: cycles.len() as u32,
                        entry,
                        ..Place::default()
                    };
                }
                cycles.push(walk.split_off(start));
            }
            for vertex in walk.drain(..).rev() {
                let (next, after) = (next[vertex] as u32, places[next[vertex]]);
                let far = places[after.skip as usize];
                let equal_skips =
                    after.depth - far.depth == far.depth - places[far.skip as usize].depth;
                places[vertex] = Place {
                    next,
                    skip: if equal_skips { far.skip } else { next },
                    depth: after.depth + 1,
                    ..after
                };
            }
        }
        Self { places, cycles }
    }

    /// Returns where `steps` steps lead from `vertex`.
    #[track_caller]
    pub fn jump(&self, mut vertex: usize, steps: u64) -> usize {
        let Place { depth, entry, .. } = self.places[vertex];
        if let Some(around) = steps.checked_sub(depth.into()) {
            let cycle = self.cycle_of(vertex);
            return cycle[((around % cycle.len() as u64) as usize + entry as usize) % cycle.len()];
        }
        let target = depth - steps as u32;
        while self.places[vertex].depth > target {
            let Place { next, skip, .. } = self.places[vertex];
            vertex = if self.places[skip as usize].depth >= target { skip } else { next } as usize;
        }
        vertex
    }

    /// Counts the steps from `vertex` to its cycle, in O(1).
    #[track_caller]
    pub fn steps_to_cycle(&self, vertex: usize) -> usize {
        self.places[vertex].depth as usize
    }

    /// Returns the cycle that `vertex` leads to, in travel order, in O(1).
    #[track_caller]
    pub fn cycle_of(&self, vertex: usize) -> &[usize] {
        &self.cycles[self.places[vertex].cycle as usize]
    }

    /// Returns all cycles, in O(1).
    pub fn cycles(&self) -> &[Vec<usize>] {
        &self.cycles
    }
}
