//! A list of sets of vertices, in one allocation.
//!
//! ```
//! use algo_graph::{Graph, strongly_connected_components};
//!
//! let groups = strongly_connected_components(&Graph::directed(2, [(1, 0)]));
//! assert_eq!(groups.iter().collect::<Vec<_>>(), [[1], [0]]);
//! assert_eq!(groups.labels(), [1, 0]);
//! ```

/// Sets of vertices that together hold each vertex of a graph. Within one, the order has no
/// meaning.
#[derive(Clone)]
pub struct Groups {
    vertex_count: usize,
    members: Vec<usize>,
    /// Where each group ends. They are stored last first, as a depth-first search finds them.
    ends: Vec<u32>,
}

impl Groups {
    pub(crate) fn new(vertex_count: usize) -> Self {
        let mut ends = Vec::with_capacity(vertex_count + 1);
        ends.push(0);
        Self { vertex_count, members: Vec::with_capacity(vertex_count), ends }
    }

    /// Adds a group before the others.
    #[inline]
    pub(crate) fn prepend(&mut self, members: impl Iterator<Item = usize>) {
        members.for_each(|vertex| self.members.push(vertex));
        self.ends.push(self.members.len() as u32);
    }

    /// Counts the groups, in O(1).
    pub fn len(&self) -> usize {
        self.ends.len() - 1
    }

    /// Returns whether there is no group, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the groups in order, each in O(1).
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[usize]> + ExactSizeIterator {
        self.ends.windows(2).rev().map(|ends| &self.members[ends[0] as usize..ends[1] as usize])
    }

    /// Returns for each vertex the index of the last group that holds it, in O(n).
    pub fn labels(&self) -> Vec<usize> {
        let mut labels = vec![0; self.vertex_count];
        for (label, group) in self.iter().enumerate() {
            group.iter().for_each(|&vertex| labels[vertex] = label);
        }
        labels
    }
}

impl<'a> IntoIterator for &'a Groups {
    type Item = &'a [usize];
    type IntoIter = Box<dyn DoubleEndedIterator<Item = Self::Item> + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

impl IntoIterator for Groups {
    type Item = Vec<usize>;
    type IntoIter = std::vec::IntoIter<Vec<usize>>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from_iter(self.iter().map(<[usize]>::to_vec)).into_iter()
    }
}

impl std::fmt::Debug for Groups {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

impl std::ops::Index<usize> for Groups {
    type Output = [usize];

    #[track_caller]
    fn index(&self, index: usize) -> &[usize] {
        assert!(index < self.len(), "group {index} is not within 0..{}", self.len());
        let stored = self.len() - 1 - index;
        &self.members[self.ends[stored] as usize..self.ends[stored + 1] as usize]
    }
}
