//! An answer for every subtree, by keeping the largest child's work and redoing the others'.

use crate::Tree;

/// Returns `answer(state, vertex)` for each vertex, with `state` holding just its subtree, from
/// O(n log n) calls of `add` and `remove`. A subtree is only ever removed whole.
///
/// ```
/// use std::collections::HashSet;
///
/// let (tree, colours) = (algo_tree::Tree::from_parents(&[0, 0, 2]), ['r', 'g', 'r', 'r']);
/// let distinct = algo_tree::small_to_large(&tree, HashSet::new(), |seen, v| _ = seen.insert(colours[v]), |seen, v| _ = seen.remove(&colours[v]), |seen, _| seen.len());
/// assert_eq!(distinct, [2, 1, 1, 1]);
/// ```
#[doc(alias = "DSU on tree")]
#[doc(alias = "sack")]
#[doc(alias = "smaller to larger")]
#[doc(alias = "작은 집합에서 큰 집합으로 합치는 테크닉")]
pub fn small_to_large<S, A>(
    tree: &Tree,
    mut state: S,
    mut add: impl FnMut(&mut S, usize),
    mut remove: impl FnMut(&mut S, usize),
    mut answer: impl FnMut(&mut S, usize) -> A,
) -> Vec<A> {
    // In reverse preorder, a vertex that is no leaf comes right after its largest child.
    let (mut held, mut answers) = (0..0, Vec::with_capacity(tree.len()));
    for vertex in tree.preorder().rev() {
        let subtree = tree.subtree(vertex);
        if subtree.len() == 1 {
            held.for_each(|position| remove(&mut state, tree.vertex_at(position)));
            held = subtree.end..subtree.end;
        }
        (held.end..subtree.end).for_each(|position| add(&mut state, tree.vertex_at(position)));
        add(&mut state, vertex);
        answers.push(Some(answer(&mut state, vertex)));
        held = subtree;
    }
    (0..tree.len())
        .filter_map(|vertex| answers[tree.len() - 1 - tree.position(vertex)].take())
        .collect()
}
