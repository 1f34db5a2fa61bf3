//! Maximum matching in a bipartite graph, by pushing and relabelling.
//!
//! Verified by `library-checker/bipartitematching`.
//!
//! ```
//! assert_eq!(algo_flow::bipartite_matching(2, 2, &[(0, 0), (0, 1), (1, 0)]), [(0, 1), (1, 0)]);
//! ```

use algo_graph::Graph;
use std::collections::VecDeque;

const NONE: u32 = u32::MAX;

/// Returns as many of `edges`, each `(left, right)`, as share no vertex, by ascending left vertex.
///
/// It takes O(nm) at worst, and usually little more than linear time.
///
/// # Panics
/// If a left end is not below `lefts`, or a right end not below `rights`.
#[doc(alias = "Hopcroft-Karp")]
#[doc(alias = "Kuhn")]
#[doc(alias = "이분 매칭")]
#[track_caller]
pub fn bipartite_matching(
    lefts: usize,
    rights: usize,
    edges: &[(usize, usize)],
) -> Vec<(usize, usize)> {
    for &(a, b) in edges {
        assert!(
            a < lefts && b < rights,
            "edge ({a}, {b}) is not within 0..{lefts} and 0..{rights}"
        );
    }
    let forward = Graph::directed(lefts.max(rights), edges);
    let backward =
        Graph::directed(lefts.max(rights), edges.iter().map(|&(left, right)| (right, left)));
    let (mut choices, mut owners) = (vec![NONE; lefts], vec![NONE; rights]);
    // At least so many owners must move on before a right vertex is free; NONE if it never is.
    let mut prices = vec![0; rights];
    let mut waiting: VecDeque<u32> = (0..lefts as u32).collect();
    // Counting edges rather than moves keeps a vertex of high degree from running up the time.
    let edges_between_repricings = lefts + rights + edges.len();
    let mut edges_seen = 0;
    while let Some(left) = waiting.pop_front() {
        let (mut cheapest, mut least, mut second) = (0, NONE, NONE);
        for right in forward.neighbours(left as usize) {
            let price = prices[right];
            cheapest = if price < least { right } else { cheapest };
            (least, second) = (least.min(price), second.min(least.max(price)));
        }
        if least as usize >= rights {
            continue;
        }
        // Take the cheapest. To free it again, this vertex would move to the second cheapest.
        prices[cheapest] = second.saturating_add(1);
        choices[left as usize] = cheapest as u32;
        let evicted = std::mem::replace(&mut owners[cheapest], left);
        if evicted != NONE {
            choices[evicted as usize] = NONE;
            waiting.push_back(evicted);
        }
        edges_seen += forward.neighbours(left as usize).len();
        if edges_seen >= edges_between_repricings {
            prices = exact_prices(&backward, &choices, &owners);
            edges_seen = 0;
        }
    }
    let pairs = choices.into_iter().enumerate().filter(|&(_, right)| right != NONE);
    pairs.map(|(left, right)| (left, right as usize)).collect()
}

/// Searches breadth first from the free right vertices.
fn exact_prices(backward: &Graph, choices: &[u32], owners: &[u32]) -> Vec<u32> {
    let mut prices: Vec<u32> =
        owners.iter().map(|&left| if left == NONE { 0 } else { NONE }).collect();
    let mut queue: VecDeque<usize> =
        (0..prices.len()).filter(|&right| prices[right] == 0).collect();
    while let Some(right) = queue.pop_front() {
        for freed in backward.neighbours(right).map(|left| choices[left] as usize) {
            if prices.get(freed) == Some(&NONE) {
                prices[freed] = prices[right] + 1;
                queue.push_back(freed);
            }
        }
    }
    prices
}
