//! Satisfying clauses of two literals.
//!
//! Verified by `library-checker/two_sat`.
//!
//! ```
//! let mut formula = algo_graph::TwoSat::new(2);
//! formula.add_clause(0, true, 1, true);
//! formula.add_clause(0, false, 0, false);
//! assert_eq!(formula.solve(), Some(vec![false, true]));
//! ```

use crate::{Graph, strongly_connected_components};

/// A formula on Boolean variables. The literal `(i, value)` says that variable i has that value.
#[doc(alias = "2-SAT")]
#[doc(alias = "2SAT")]
#[derive(Clone, Debug)]
pub struct TwoSat {
    variables: usize,
    /// How many more variables `at_most_one` has made for itself.
    helpers: usize,
    /// The literal `(i, value)` is the vertex 2i + value. Each also stands for its contrapositive.
    implications: Vec<(u32, u32)>,
}

impl TwoSat {
    /// Starts with no clause, in O(1).
    pub fn new(variables: usize) -> Self {
        Self { variables, helpers: 0, implications: Vec::new() }
    }

    /// Demands that variable `i` is `f` or variable `j` is `g`, or both, in amortised O(1).
    ///
    /// # Panics
    /// If a variable does not exist.
    #[track_caller]
    pub fn add_clause(&mut self, i: usize, f: bool, j: usize, g: bool) {
        self.link(self.vertex((i, !f)), self.vertex((j, g)));
    }

    /// Demands that `b` holds if `a` does, in amortised O(1).
    ///
    /// # Panics
    /// If a variable does not exist.
    #[track_caller]
    pub fn implies(&mut self, a: (usize, bool), b: (usize, bool)) {
        self.link(self.vertex(a), self.vertex(b));
    }

    /// Demands that no two of k `literals` hold, in O(k).
    ///
    /// # Panics
    /// If a variable does not exist.
    #[track_caller]
    pub fn at_most_one(&mut self, literals: impl IntoIterator<Item = (usize, bool)>) {
        // A helper for each prefix says that one of its literals holds.
        let mut before = None;
        for literal in literals {
            let (literal, so_far) = (self.vertex(literal), 2 * (self.variables + self.helpers));
            self.helpers += 1;
            self.link(literal, so_far);
            if let Some(before) = before.replace(so_far) {
                self.link(before, so_far);
                self.link(before, literal ^ 1);
            }
        }
    }

    #[track_caller]
    fn vertex(&self, (i, value): (usize, bool)) -> usize {
        assert!(i < self.variables, "variable {i} is not within 0..{}", self.variables);
        2 * i + usize::from(value)
    }

    fn link(&mut self, from: usize, to: usize) {
        self.implications.push((from as u32, to as u32));
    }

    /// Returns values that satisfy every clause, if there are any, in O(variables + clauses).
    #[doc(alias = "satisfiable")]
    #[doc(alias = "answer")]
    pub fn solve(&self) -> Option<Vec<bool>> {
        let edges = self.implications.iter().map(|&(from, to)| (from as usize, to as usize));
        let edges = edges.flat_map(|(from, to)| [(from, to), (to ^ 1, from ^ 1)]);
        let graph = Graph::directed(2 * (self.variables + self.helpers), edges);
        let labels = strongly_connected_components(&graph).labels();
        // Of a literal and its negation, the later one cannot imply the other.
        let values = labels.chunks(2).map(|pair| (pair[0] != pair[1]).then(|| pair[1] > pair[0]));
        let mut values: Vec<bool> = values.collect::<Option<_>>()?;
        values.truncate(self.variables);
        Some(values)
    }
}
