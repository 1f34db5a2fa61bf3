//! Parts of inputs, for the generators.

use algo::generate::{Generator, Random, TreeShape, parents, simple_graph};
use algo::matrix::BitMatrix;

const MODULUS: u32 = 998_244_353;

/// Returns a number below the modulus.
pub fn residue(random: &mut Generator) -> u32 {
    random.range(0..MODULUS)
}

/// Returns `a b` of a map `ax + b` with a ≠ 0.
pub fn affine(random: &mut Generator) -> (u32, u32) {
    (random.range(1..MODULUS), residue(random))
}

/// Returns `l d r u` of a rectangle that is not empty, with coordinates up to `reach`.
pub fn rectangle(random: &mut Generator, reach: usize) -> [usize; 4] {
    let ((left, right), (down, up)) = (random.interval(reach), random.interval(reach));
    [left, down, right, up]
}

/// Returns the edges of a simple graph on `n` vertices, of any density.
pub fn any_simple_graph(random: &mut Generator, n: usize) -> Vec<(usize, usize)> {
    let m = random.range(0..=n * (n - 1) / 2);
    simple_graph(random, n, m)
}

/// Returns a matrix of random bits.
pub fn random_bits(random: &mut Generator, height: usize, width: usize) -> BitMatrix {
    BitMatrix::from_fn(height, width, |_, _| random.chance(1, 2))
}

/// Returns a matrix of bits that has an inverse: two triangular ones multiplied, in shuffled rows.
pub fn invertible_bits(random: &mut Generator, n: usize) -> BitMatrix {
    let order = random.permutation(n);
    let mut entry = |i: usize, j: usize| i == j || (j < i && random.chance(1, 2));
    let lower = BitMatrix::from_fn(n, n, |i, j| entry(order[i], j));
    &lower * &BitMatrix::from_fn(n, n, |i, j| entry(j, i))
}

/// A tree of at least two vertices, which stays a tree because each vertex hangs from a lower one.
pub struct ChangingTree {
    /// The parent of each vertex from 1.
    parents: Vec<usize>,
}

impl ChangingTree {
    /// Makes a tree of `n` vertices in the shape that `random` was asked for.
    pub fn new(random: &mut Generator, n: usize) -> Self {
        let shape = TreeShape::of(random);
        Self { parents: parents(random, n, shape) }
    }

    /// Returns all edges.
    pub fn all(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.parents.iter().copied().zip(1..)
    }

    /// Returns an edge, either way round.
    pub fn any(&self, random: &mut Generator) -> (usize, usize) {
        let child = random.range(1..=self.parents.len());
        let parent = self.parents[child - 1];
        if random.chance(1, 2) { (child, parent) } else { (parent, child) }
    }

    /// Moves a subtree, and returns the edge that goes and the one that comes.
    pub fn swap(&mut self, random: &mut Generator) -> [usize; 4] {
        let child = random.range(1..=self.parents.len());
        let new = random.range(child.saturating_sub(9)..child);
        [child, std::mem::replace(&mut self.parents[child - 1], new), new, child]
    }
}
