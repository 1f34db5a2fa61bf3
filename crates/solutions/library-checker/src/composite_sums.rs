//! The tree DP of the two problems Point Set Tree Path Composite Sum.

use algo::algebra::{Affine, Monoid, Sum};
use algo::graph::Graph;
use algo::io::Input;
use algo::modint::Mod998244353 as Mint;
use algo::tree::{DynamicTreeDp, TreeDp};

/// A value on each vertex, and a map on each edge that values pass on their way to the root.
pub struct CompositeSums {
    pub values: Vec<Mint>,
    pub maps: Vec<(Mint, Mint)>,
}

impl CompositeSums {
    /// Reads the values and the edges of a tree of `n` vertices.
    pub fn read(input: &mut Input, n: usize) -> DynamicTreeDp<Self> {
        let values = input.vec(n);
        let tree = Graph::undirected(n, input.vec::<(usize, usize, (Mint, Mint))>(n - 1));
        DynamicTreeDp::new(
            &tree,
            Self { values, maps: tree.edges().map(|edge| edge.weight).collect() },
        )
    }
}

impl TreeDp for CompositeSums {
    /// The sum of the values that arrive, and their count.
    type Branches = (Sum<Mint>, Sum<Mint>);
    /// The map from its far end to its near end, and what arrives there.
    type Path = ((Mint, Mint), (Mint, Mint));

    fn vertex(&self, vertex: usize, &(sum, count): &(Mint, Mint)) -> Self::Path {
        (Affine::identity(), (sum + self.values[vertex], count + 1))
    }

    fn edge(&self, id: usize) -> Self::Path {
        (self.maps[id], Self::Branches::identity())
    }

    fn extend(&(map, near): &Self::Path, &(far_map, far): &Self::Path) -> Self::Path {
        let sum = near.0 + map.0 * far.0 + map.1 * far.1;
        (Affine::combine(&far_map, &map), (sum, near.1 + far.1))
    }

    fn close(path: &Self::Path) -> (Mint, Mint) {
        path.1
    }
}
