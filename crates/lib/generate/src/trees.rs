//! Random trees, in the shapes that break tree algorithms.

use algo_random::Random;

use crate::Generator;

/// How the vertices of a tree choose their parents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TreeShape {
    /// Any earlier vertex: depth O(log n).
    Random,
    /// One of the ten vertices before: deep, with short branches.
    Deep,
    /// The vertex before.
    Path,
    /// The root.
    Star,
    /// A complete binary tree: the most light edges on a way up.
    Binary,
    /// A path of half the vertices, with the others as leaves on it.
    Caterpillar,
}

impl TreeShape {
    /// Every shape.
    pub const ALL: &'static [Self] =
        &[Self::Random, Self::Deep, Self::Path, Self::Star, Self::Binary, Self::Caterpillar];

    /// The shape that `generator` was asked for: `deep`, `path`, `star`, `binary` or `caterpillar`.
    /// Any other name gives `Random`, and a small input gets any of them.
    pub fn of(generator: &mut Generator) -> Self {
        match generator.shape() {
            None => *generator.pick(Self::ALL),
            Some("deep") => Self::Deep,
            Some("path") => Self::Path,
            Some("star") => Self::Star,
            Some("binary") => Self::Binary,
            Some("caterpillar") => Self::Caterpillar,
            Some(_) => Self::Random,
        }
    }
}

/// Returns the parents of vertices `1..n` in a tree rooted at 0, each less than its child, in O(n).
pub fn parents(random: &mut impl Random, n: usize, shape: TreeShape) -> Vec<usize> {
    let parent = |child: usize| match shape {
        TreeShape::Random => random.range(0..child),
        TreeShape::Deep => random.range(child.saturating_sub(10)..child),
        TreeShape::Path => child - 1,
        TreeShape::Star => 0,
        TreeShape::Binary => (child - 1) / 2,
        TreeShape::Caterpillar if child < n / 2 => child - 1,
        TreeShape::Caterpillar => random.range(0..n / 2),
    };
    (1..n).map(parent).collect()
}

/// Returns the edges of a tree on `0..n`, with labels, order and directions shuffled, in O(n).
///
/// Vertex 0 stays the root of the shape: an end of a path, the centre of a star.
pub fn tree(random: &mut impl Random, n: usize, shape: TreeShape) -> Vec<(usize, usize)> {
    let parents = parents(random, n, shape);
    let mut label: Vec<usize> = (0..n).collect();
    random.shuffle(&mut label[n.min(1)..]);
    let mut edges: Vec<_> =
        parents.iter().zip(1..).map(|(&parent, child)| (label[parent], label[child])).collect();
    crate::graphs::scramble(random, &mut edges);
    edges
}
