//! Colouring the edges of a bipartite graph.
//!
//! Verified by `library-checker/bipartite_edge_coloring`.

use crate::bipartite_matching;

/// The left end, the right end, and the index unless it is only padding.
type Link = (u32, u32, Option<u32>);

/// Returns a colour for each of `edges`, so that those at one vertex differ, with as few colours as
/// the greatest degree. It takes O(log m) rounds of matchings on O(m) edges in all.
///
/// ```
/// let colours = algo_flow::bipartite_edge_colouring(2, 2, &[(0, 0), (0, 1), (1, 1)]);
/// assert!(colours == [0, 1, 0] || colours == [1, 0, 1]);
/// ```
///
/// # Panics
/// If a left end is not below `lefts`, or a right end not below `rights`.
#[doc(alias = "edge coloring")]
#[doc(alias = "König")]
#[doc(alias = "timetable")]
#[doc(alias = "이분 그래프 간선 색칠")]
#[track_caller]
pub fn bipartite_edge_colouring(
    lefts: usize,
    rights: usize,
    edges: &[(usize, usize)],
) -> Vec<usize> {
    let (mut colours, mut used) = (vec![0; edges.len()], 0);
    let (side, links) = regular(lefts, rights, edges);
    let mut parts = vec![links];
    while let Some(mut links) = parts.pop().filter(|links| !links.is_empty()) {
        let degree = links.len() / side;
        if degree % 2 == 0 {
            parts.extend(halves(side, &links));
            continue;
        }
        // A regular bipartite graph has a perfect matching, which takes one colour.
        let mut partners: Vec<_> = links.iter().step_by(degree).map(|link| Some(link.1)).collect();
        if degree > 1 {
            let ends: Vec<_> =
                links.iter().map(|link| (link.0 as usize, link.1 as usize)).collect();
            partners = bipartite_matching(side, side, &ends)
                .into_iter()
                .map(|pair| Some(pair.1 as u32))
                .collect();
        }
        links.retain(|&(left, right, index)| {
            let matched = partners[left as usize] == Some(right);
            if matched {
                partners[left as usize] = None;
                index.into_iter().for_each(|index| colours[index as usize] = used);
            }
            !matched
        });
        used += 1;
        parts.extend((degree > 1).then_some(links));
    }
    colours
}

/// Merges vertices of low degree and adds edges, until all degrees are the greatest. Returns the
/// number of vertices a side, and the edges by left end.
#[track_caller]
fn regular(lefts: usize, rights: usize, edges: &[(usize, usize)]) -> (usize, Vec<Link>) {
    let mut degrees = [vec![0; lefts], vec![0; rights]];
    for &(left, right) in edges {
        degrees[0][left] += 1;
        degrees[1][right] += 1;
    }
    let most = degrees.iter().flatten().copied().max().unwrap_or(0);
    let [(left_groups, left_room), (right_groups, right_room)] = degrees.map(|degrees| {
        let mut room: Vec<usize> = vec![most];
        let group = |degree: usize| {
            if room[room.len() - 1] < degree {
                room.push(most);
            }
            let last = room.len() - 1;
            room[last] -= degree;
            last as u32
        };
        (degrees.into_iter().map(group).collect::<Vec<_>>(), room)
    });
    let side = left_room.len().max(right_room.len());
    let free_ends = |room: Vec<usize>| {
        (0..side)
            .flat_map(move |group| vec![group as u32; room.get(group).copied().unwrap_or(most)])
    };
    let mut links: Vec<Link> = edges
        .iter()
        .zip(0..)
        .map(|(&(left, right), index)| (left_groups[left], right_groups[right], Some(index)))
        .collect();
    links.extend(
        free_ends(left_room).zip(free_ends(right_room)).map(|(left, right)| (left, right, None)),
    );
    links.sort_unstable();
    (side, links)
}

/// Halves each even degree: pairs up the edges at each vertex, and parts every pair.
fn halves(side: usize, links: &[Link]) -> [Vec<Link>; 2] {
    let (mut single, mut pairs) = (vec![None; side], vec![0; links.len()]);
    for (i, link) in links.iter().enumerate() {
        match single[link.1 as usize].take() {
            Some(other) => (pairs[i], pairs[other]) = (other, i),
            None => single[link.1 as usize] = Some(i),
        }
    }
    // On the left, edge i pairs with i ^ 1.
    let mut first_of = vec![None; links.len() / 2];
    for mut i in (0..links.len()).step_by(2) {
        while first_of[i / 2].is_none() {
            first_of[i / 2] = Some(i);
            i = pairs[i ^ 1];
        }
    }
    [0, 1].map(|half| first_of.iter().flatten().map(|first| links[first ^ half]).collect())
}
