//! Satisfying clauses of two literals.
//!
//! ```
//! let mut formula = algo_graph::TwoSat::new(2);
//! formula.either((0, true), (1, true));
//! formula.either((0, false), (0, false));
//! assert_eq!(formula.solve(), Some(vec![false, true]));
//! ```

use crate::{Graph, strongly_connected_components};

/// A formula on Boolean variables. The literal `(i, value)` says that variable i has that value.
#[doc(alias = "2-SAT")]
#[doc(alias = "2SAT")]
#[derive(Clone, Debug)]
pub struct TwoSat {
    variables: usize,
    /// The literal `(i, value)` is the vertex 2i + value.
    implications: Vec<(usize, usize)>,
}

impl TwoSat {
    /// Starts with no clause, in O(1).
    pub fn new(variables: usize) -> Self {
        Self { variables, implications: Vec::new() }
    }

    /// Demands that `a` or `b` holds, or both, in amortised O(1).
    ///
    /// # Panics
    /// If a variable does not exist.
    #[track_caller]
    pub fn either(&mut self, a: (usize, bool), b: (usize, bool)) {
        let [a, b] = [a, b].map(|(i, value)| {
            assert!(i < self.variables, "variable {i} is not within 0..{}", self.variables);
            2 * i + usize::from(value)
        });
        self.implications.extend([(a ^ 1, b), (b ^ 1, a)]);
    }

    /// Returns values that satisfy every clause, if there are any, in O(variables + clauses).
    pub fn solve(&self) -> Option<Vec<bool>> {
        let graph = Graph::directed(2 * self.variables, &self.implications);
        let labels = strongly_connected_components(&graph).labels();
        // Of a literal and its negation, the later one cannot imply the other.
        labels.chunks(2).map(|pair| (pair[0] != pair[1]).then(|| pair[1] > pair[0])).collect()
    }
}
