//! Counting the proper colourings of a small graph's vertices.
//!
//! ```
//! let triangle = algo_graph::Graph::undirected(3, [(0, 1), (1, 2), (2, 0)]);
//! // k(k - 1)(k - 2):
//! assert_eq!(algo_graph::chromatic_polynomial(&triangle), [0, 2, -3, 1]);
//! ```

use crate::{Adjacency, Graph};
use algo_structures::HashTable;
use std::num::Wrapping;

/// Returns the polynomial in k that counts the colourings with k colours, from its constant term
/// up, exactly, in O(2^n · n³) at worst.
///
/// # Panics
/// If there are more than 25 vertices.
#[doc(alias = "채색 다항식")]
#[track_caller]
pub fn chromatic_polynomial<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Vec<i128> {
    let graph = &*graph.to_undirected();
    let n = graph.vertex_count();
    // Each partition into j independent sets adds k(k - 1)..(k - j + 1).
    let (mut total, mut falling, mut orders) = (vec![0; n + 1], vec![0i128; n + 2], 1);
    falling[0] = 1;
    for (ways, j) in colourings(graph).zip(0..) {
        total.iter_mut().zip(&falling).for_each(|(sum, term)| *sum += ways / orders * term);
        falling = (0..n + 2)
            .map(|i| i.checked_sub(1).map_or(0, |i| falling[i]) - j * falling[i])
            .collect();
        orders *= j + 1;
    }
    total
}

/// Returns, for each k from 0 to n, how many colourings use each of k colours.
///
/// By inclusion and exclusion over the subsets, it counts k non-empty independent sets whose sizes
/// add up to n and that leave out no vertex.
#[track_caller]
fn colourings<W: Copy>(graph: &Graph<W>) -> impl Iterator<Item = i128> {
    let n = graph.vertex_count();
    let mut terms: Vec<_> = independence_polynomials(graph)
        .into_iter()
        .filter(|term| term.1 != 0)
        .map(|(counts, sign)| {
            // The k-th power, over x^k and up to x^(n - k), starts as the sign alone.
            let mut power = vec![Wrapping(0); n + 1];
            power[0] = Wrapping(i128::from(sign));
            (counts, power)
        })
        .collect();
    (0..=n).map(move |k| {
        let ways = terms.iter().map(|(_, power)| power[n - k]).sum::<Wrapping<i128>>();
        for (counts, power) in &mut terms {
            for i in (0..n - k).rev() {
                let products = counts[1..].iter().zip(power[..=i].iter().rev());
                power[i] = products.map(|(&count, &ways)| Wrapping(i128::from(count)) * ways).sum();
            }
        }
        ways.0
    })
}

/// Returns each list of how many independent sets of each size a subset has, with the sum of the
/// signs of those subsets. Most subsets share their list with many others.
#[track_caller]
fn independence_polynomials<W: Copy>(graph: &Graph<W>) -> Vec<(Vec<u32>, i32)> {
    let n = graph.vertex_count();
    assert!(n <= 25, "{n} vertices are too many");
    let mut neighbours = vec![0usize; n];
    graph
        .edges()
        .for_each(|edge| neighbours[edge.from.max(edge.to)] |= 1 << edge.from.min(edge.to));
    let sign = |subset: usize| 1 - 2 * ((n as i32 - subset.count_ones() as i32) % 2);
    let (mut lists, mut ids) = (vec![(vec![1], sign(0))], vec![0u32]);
    let (mut by_parts, mut by_list) = (HashTable::new(), HashTable::new());
    for subset in 1..1usize << n {
        let last = subset.ilog2() as usize;
        let rest = subset ^ 1 << last;
        let (without, with) = (ids[rest], ids[rest & !neighbours[last]]);
        let add = || {
            let (mut list, longer) = (lists[without as usize].0.clone(), &lists[with as usize].0);
            list.resize(list.len().max(longer.len() + 1), 0);
            list[1..].iter_mut().zip(longer).for_each(|(count, more)| *count += more);
            *by_list.entry(list.clone()).or_insert_with(|| {
                lists.push((list, 0));
                lists.len() as u32 - 1
            })
        };
        let has_loop = neighbours[last] >> last & 1 == 1;
        ids.push(if has_loop {
            without
        } else {
            *by_parts.entry((without, with)).or_insert_with(add)
        });
        lists[ids[subset] as usize].1 += sign(subset);
    }
    lists
}
