//! Tree decompositions of series-parallel graphs.

use crate::Adjacency;
use algo_structures::HashTable;

/// A node of a tree decomposition. Cloning takes O(1).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bag {
    /// A vertex that no later bag holds, and then its up to two neighbours at that time.
    pub vertices: Vec<usize>,
    /// The index of a later bag, for all but the last.
    pub parent: Option<usize>,
}

/// Returns a tree of n bags of at most three vertices, if there is one, in O(n + m). Each edge lies
/// in some bag, and the bags that hold a vertex are connected. Directions are ignored.
///
/// ```
/// use algo_graph::{Graph, tree_decomposition_of_width_two};
///
/// let edges = [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3)];
/// assert!(tree_decomposition_of_width_two(&Graph::undirected(4, &edges[..5])).is_some());
/// assert!(tree_decomposition_of_width_two(&Graph::undirected(4, edges)).is_none());
/// ```
#[doc(alias = "treewidth")]
#[doc(alias = "series-parallel graph")]
#[doc(alias = "트리 분할")]
pub fn tree_decomposition_of_width_two<W: Copy>(
    graph: &(impl Adjacency<W> + ?Sized),
) -> Option<Vec<Bag>> {
    let graph = &*graph.to_undirected();
    let n = graph.vertex_count();
    // A vertex's degree, and the sums of its neighbours and their squares, which name up to two.
    let (mut sums, mut edges) = (vec![[0i128; 3]; n], HashTable::new());
    let count = |sums: &mut [i128; 3], other: usize, sign: i128| {
        *sums = [
            sums[0] + sign,
            sums[1] + sign * other as i128,
            sums[2] + sign * (other as i128).pow(2),
        ];
    };
    let mut connect = |sums: &mut [[i128; 3]], a: usize, b: usize| {
        if a != b && edges.insert((a.min(b) as u32, a.max(b) as u32), ()).is_none() {
            count(&mut sums[a], b, 1);
            count(&mut sums[b], a, 1);
        }
    };
    graph.edges().for_each(|edge| connect(&mut sums, edge.from, edge.to));
    let (mut bags, mut bag_of, mut waiting) =
        (Vec::new(), vec![None; n], (0..n).collect::<Vec<_>>());
    while let Some(vertex) = waiting.pop() {
        let [degree, sum, squares] = sums[vertex];
        if degree > 2 || bag_of[vertex].is_some() {
            continue;
        }
        let gap = ((2 * squares - sum * sum) as f64).sqrt().round() as i128;
        let neighbours = &[(sum + gap) as usize / 2, (sum - gap) as usize / 2][..degree as usize];
        neighbours.iter().for_each(|&other| count(&mut sums[other], vertex, -1));
        if let [a, b] = *neighbours {
            connect(&mut sums, a, b);
        }
        waiting.extend(neighbours);
        bag_of[vertex] = Some(bags.len());
        bags.push([&[vertex], neighbours].concat());
    }
    let hang = |(index, vertices): (usize, Vec<usize>)| {
        let first_to_go = vertices[1..].iter().filter_map(|&other| bag_of[other]).min();
        Bag { vertices, parent: first_to_go.or((index + 1 < n).then_some(index + 1)) }
    };
    (bags.len() == n).then(|| bags.into_iter().enumerate().map(hang).collect())
}
