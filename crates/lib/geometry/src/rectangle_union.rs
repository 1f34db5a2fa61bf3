//! The area of a union of rectangles, by a sweep over a tree of cover counts.
//!
//! Verified by `library-checker/area_of_union_of_rectangles`.

use algo_algebra::{large_vec, prefetch};
use std::ops::Range;

/// Returns the area that axis-parallel rectangles cover, exactly, in O(n log n). Each is its range
/// of x and of y; one with an empty range covers nothing.
///
/// ```
/// assert_eq!(algo_geometry::union_area(&[(0..2, 0..2), (1..3, 1..3)]), 7);
/// ```
#[doc(alias = "sweep line")]
#[doc(alias = "union of rectangles")]
#[doc(alias = "스위핑")]
#[doc(alias = "직사각형 합집합")]
#[doc(alias = "화성 지도")]
pub fn union_area(rectangles: &[(Range<i64>, Range<i64>)]) -> i128 {
    let full = || rectangles.iter().filter(|(xs, ys)| !xs.is_empty() && !ys.is_empty());
    let mut rows = large_vec(2 * rectangles.len());
    rows.extend(full().flat_map(|(_, ys)| [ys.start, ys.end]).zip(0u32..));
    rows.sort_unstable_by_key(|row| row.0);
    let mut ranks = vec![0u32; rows.len()];
    let mut events = large_vec(rows.len());
    (0..).zip(&rows).for_each(|(rank, row)| ranks[row.1 as usize] = rank);
    for ((xs, _), ranks) in full().zip(ranks.chunks(2)) {
        events.extend([(xs.start, ranks[0], ranks[1]), (xs.end, ranks[1], ranks[0])]);
    }
    events.sort_unstable_by_key(|event| event.0);
    // With a leaf for each row that holds the change in cover there, a prefix sum is the cover.
    let leaves = rows.len().next_power_of_two();
    let mut tree = large_vec(2 * leaves);
    tree.resize(2 * leaves, Strip { change: 0, least: 0, height_at_least: 0 });
    for (leaf, pair) in tree[leaves..].iter_mut().zip(rows.windows(2)) {
        leaf.height_at_least = pair[1].0 - pair[0].0;
    }
    (1..leaves).rev().for_each(|node| tree[node] = tree[2 * node].below(tree[2 * node + 1]));
    let (height, mut area, mut swept) = (tree[1].height_at_least, 0, 0);
    for (i, &(x, rise, fall)) in events.iter().enumerate() {
        if let Some(&(_, rise, fall)) = events.get(i + 4) {
            for level in 0..6 {
                prefetch(&tree, (leaves + rise as usize) >> level);
                prefetch(&tree, (leaves + fall as usize) >> level);
            }
        }
        // The top row is never covered, so the least cover is 0.
        area += i128::from(x - swept) * i128::from(height - tree[1].height_at_least);
        swept = x;
        let mut nodes = [leaves + rise as usize, leaves + fall as usize];
        for (leaf, change) in nodes.into_iter().zip([1, -1]) {
            tree[leaf].change += change;
            tree[leaf].least += change;
        }
        while nodes[0] > 1 {
            for node in &mut nodes {
                *node /= 2;
                tree[*node] = tree[2 * *node].below(tree[2 * *node + 1]);
            }
        }
    }
    area
}

/// Some rows: the change in cover across them, its least prefix sum, and the height that has it.
#[derive(Clone, Copy)]
struct Strip {
    change: i32,
    least: i32,
    height_at_least: i64,
}

impl Strip {
    #[inline]
    fn below(self, upper: Self) -> Self {
        let least = self.least.min(self.change + upper.least);
        let height_at_least = i64::from(self.least == least) * self.height_at_least
            + i64::from(self.change + upper.least == least) * upper.height_at_least;
        Self { change: self.change + upper.change, least, height_at_least }
    }
}
