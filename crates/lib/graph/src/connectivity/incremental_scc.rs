//! Strongly connected components of a graph whose edges come one by one.

use crate::{Graph, strongly_connected_components};
use std::ops::Range;

/// Returns, for each of `edges`, the first time from its own on at which its ends are strongly
/// connected, if any, in O(m log m). Edge i comes at time i.
///
/// Joining each edge's ends at that time in a union-find gives the components at every time.
///
/// ```
/// assert_eq!(algo_graph::strong_connection_times(3, &[(0, 1), (1, 2), (1, 0)]), [Some(2), None, Some(2)]);
/// ```
///
/// # Panics
/// If an end is not below `n`.
#[doc(alias = "incremental SCC")]
#[doc(alias = "offline SCC")]
#[doc(alias = "오프라인 강한 연결 요소")]
#[track_caller]
pub fn strong_connection_times(n: usize, edges: &[(usize, usize)]) -> Vec<Option<usize>> {
    assert!(edges.iter().all(|&(from, to)| from < n && to < n), "an end is not within 0..{n}");
    let mut times = vec![None; edges.len()];
    let numbered = edges.iter().zip(0u32..).map(|(&(from, to), id)| (id, [from as u32, to as u32]));
    let mut parts: Vec<(Range<usize>, Vec<_>)> = vec![(0..edges.len(), numbered.collect())];
    let (mut names, mut used) = (vec![u32::MAX; n], Vec::new());
    // Each part has the edges whose times are in its span, or never come, between the components
    // from before it.
    while let Some((span, mut edges)) = parts.pop() {
        if span.is_empty() || edges.is_empty() {
            continue;
        }
        for end in edges.iter_mut().flat_map(|(_, ends)| ends) {
            if names[*end as usize] == u32::MAX {
                names[*end as usize] = used.len() as u32;
                used.push(*end);
            }
            *end = names[*end as usize];
        }
        let middle = (span.start + span.end) / 2;
        let present = edges
            .iter()
            .take_while(|edge| edge.0 as usize <= middle)
            .map(|&(_, [from, to])| (from as usize, to as usize));
        let labels = strongly_connected_components(&Graph::directed(used.len(), present)).labels();
        used.drain(..).for_each(|vertex| names[vertex as usize] = u32::MAX);
        let (mut early, mut late) = (Vec::new(), Vec::new());
        for (id, ends) in edges {
            let [from, to] = ends.map(|end| labels[end as usize] as u32);
            if from != to {
                late.push((id, [from, to]));
                continue;
            }
            times[id as usize] = Some(middle.max(id as usize));
            early.extend(((id as usize) < middle).then_some((id, ends)));
        }
        parts.extend([(span.start..middle, early), (middle + 1..span.end, late)]);
    }
    times
}
