//! Rooting a forest without lists of neighbours.

use algo_algebra::make_room;

/// Returns the edges as `(parent, child)`, each before the edge that leads to the parent, in O(n).
/// Vertex 0 is the root of its tree.
///
/// # Panics
/// If `edges` are not a forest on `0..n`.
#[track_caller]
pub(crate) fn peel_leaves(
    n: usize,
    edges: impl IntoIterator<Item = (usize, usize)>,
) -> Vec<(u32, u32)> {
    make_room::<usize>(n);
    // Each vertex's degree and the xor of its neighbours, which for a leaf is its one neighbour.
    let (mut around, mut count) = (vec![(0u32, 0u32); n], 0);
    for (u, v) in edges {
        assert!(u < n && v < n, "edge ({u}, {v}) is not within 0..{n}");
        around[u] = (around[u].0 + 1, around[u].1 ^ v as u32);
        around[v] = (around[v].0 + 1, around[v].1 ^ u as u32);
        count += 1;
    }
    let mut peeled = Vec::with_capacity(count);
    for start in 1..n {
        // A vertex that becomes a leaf after the scan has passed it is taken at once.
        let mut leaf = start;
        while (1..=start).contains(&leaf) && around[leaf].0 == 1 {
            let parent = std::mem::take(&mut around[leaf]).1;
            peeled.push((parent, leaf as u32));
            let (degree, neighbours) = &mut around[parent as usize];
            (*degree, *neighbours, leaf) =
                (*degree - 1, *neighbours ^ leaf as u32, parent as usize);
        }
    }
    assert!(peeled.len() == count, "not a forest: the edges hold a cycle");
    peeled
}
