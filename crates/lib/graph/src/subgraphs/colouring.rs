//! Counting the proper colourings of a small graph's vertices.
//!
//! ```
//! let triangle = algo_graph::Graph::undirected(3, [(0, 1), (1, 2), (2, 0)]);
//! // k(k - 1)(k - 2):
//! assert_eq!(algo_graph::chromatic_polynomial(&triangle), [0, 2, -3, 1]);
//! ```

use crate::{Adjacency, Graph, maximum_independent_set};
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
    assert!(n <= 25, "{n} vertices are too many");
    let mut adjacent = vec![vec![false; n]; n];
    for edge in graph.edges() {
        (adjacent[edge.from][edge.to], adjacent[edge.to][edge.from]) = (true, true);
    }
    let mut total = vec![0; n + 1];
    if (0..n).any(|vertex| adjacent[vertex][vertex]) {
        return total;
    }
    // A clique's vertices are in different classes anyway, so only the others need subsets.
    let pairs = (0..n).flat_map(|a| (0..a).map(move |b| (a, b)));
    let clique =
        maximum_independent_set(&Graph::undirected(n, pairs.filter(|&(a, b)| !adjacent[a][b])));
    let others: Vec<usize> = (0..n).filter(|vertex| !clique.contains(vertex)).collect();
    let neighbours = |vertices: &[usize]| -> Vec<usize> {
        let mask =
            |v: usize| others.iter().rfold(0, |mask, &w| 2 * mask + usize::from(adjacent[v][w]));
        vertices.iter().map(|&vertex| mask(vertex)).collect()
    };
    let mut partitions = vec![0; clique.len()];
    partitions.extend(count_partitions(&neighbours(&clique), &neighbours(&others)));
    // Each partition into j independent sets adds k(k - 1)..(k - j + 1). This is Horner's rule.
    for (j, ways) in partitions.into_iter().enumerate().rev() {
        total.rotate_right(1);
        (0..n).for_each(|i| total[i] -= j as i128 * total[i + 1]);
        total[0] += ways;
    }
    total
}

/// Returns, for each j, how many partitions into independent sets have j sets without a vertex of
/// the clique. Each vertex comes as the mask of its neighbours among the `others`.
///
/// By inclusion and exclusion over the subsets of the others, it counts the lists of sets whose sizes
/// add up to theirs and that leave out none: one set for each vertex of the clique, and j non-empty.
fn count_partitions(clique: &[usize], others: &[usize]) -> Vec<i128> {
    let n = others.len();
    let (ids, lists) = independence_polynomials(others);
    // Subsets with the same polynomial share the work on its powers.
    let (mut terms, mut product) = (vec![vec![0; n + 1]; lists.len()], Vec::new());
    for (subset, &id) in ids.iter().enumerate() {
        product.clear();
        product.push(1 - 2 * ((n as i128 - i128::from(subset.count_ones())) % 2));
        for neighbours in clique {
            let factor = &lists[ids[subset & !neighbours] as usize];
            product.resize((n + 1).min(product.len() + factor.len() - 1), 0);
            multiply(&mut product, factor);
        }
        terms[id as usize].iter_mut().zip(&product).for_each(|(sum, term)| *sum += term);
    }
    let mut ways = vec![0i128; n + 1];
    for (term, list) in terms.iter_mut().zip(&lists) {
        for (j, sum) in ways.iter_mut().enumerate() {
            // The term is over x^j by now.
            *sum = sum.wrapping_add(term[n - j]);
            multiply(&mut term[..n - j], &list[1..]);
        }
    }
    (0..).zip(ways).map(|(j, ways)| ways / (1..=j).product::<i128>()).collect()
}

/// Multiplies a series in place. What overflows cancels out in the end.
#[inline]
fn multiply(series: &mut [i128], factor: &[u32]) {
    for i in (0..series.len()).rev() {
        let pairs = factor.iter().zip(series[..=i].iter().rev());
        series[i] =
            pairs.map(|(&a, &b)| Wrapping(i128::from(a)) * Wrapping(b)).sum::<Wrapping<_>>().0;
    }
}

/// Returns an index for each subset, into lists of how many independent sets of each size it has.
/// Most subsets share their list with many others.
fn independence_polynomials(neighbours: &[usize]) -> (Vec<u32>, Vec<Vec<u32>>) {
    let (mut ids, mut lists) = (vec![0u32], vec![vec![1]]);
    let (mut by_parts, mut by_list) = (HashTable::new(), HashTable::new());
    for subset in 1..1usize << neighbours.len() {
        let last = subset.ilog2() as usize;
        let rest = subset ^ 1 << last;
        let (without, with) = (ids[rest], ids[rest & !neighbours[last]]);
        let add = || {
            let (mut list, longer) = (lists[without as usize].clone(), &lists[with as usize]);
            list.resize(list.len().max(longer.len() + 1), 0);
            list[1..].iter_mut().zip(longer).for_each(|(count, more)| *count += more);
            *by_list.entry(list.clone()).or_insert_with(|| {
                lists.push(list);
                lists.len() as u32 - 1
            })
        };
        ids.push(*by_parts.entry((without, with)).or_insert_with(add));
    }
    (ids, lists)
}
