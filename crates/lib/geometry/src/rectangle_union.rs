//! The area of a union of rectangles, by a sweep over a tree of cover counts.
//!
//! Verified by `library-checker/area_of_union_of_rectangles`.

use algo_sequence::Compression;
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
    let rows = Compression::new(rectangles.iter().flat_map(|(_, ys)| [ys.start, ys.end]));
    let mut events = Vec::with_capacity(2 * rectangles.len());
    for (xs, ys) in rectangles.iter().filter(|(xs, ys)| !xs.is_empty() && !ys.is_empty()) {
        let (low, high) = (rows.rank(&ys.start) as u32, rows.rank(&ys.end) as u32);
        events.extend([(xs.start, low, high, 1), (xs.end, low, high, -1)]);
    }
    events.sort_unstable_by_key(|event| event.0);
    // With a leaf for each row that holds the change in cover there, a prefix sum is the cover.
    let leaves = rows.len().next_power_of_two();
    let mut tree = vec![Strip { change: 0, least: 0, height_at_least: 0 }; 2 * leaves];
    for (leaf, pair) in tree[leaves..].iter_mut().zip(rows.sorted().windows(2)) {
        leaf.height_at_least = pair[1] - pair[0];
    }
    (1..leaves).rev().for_each(|node| tree[node] = tree[2 * node].below(tree[2 * node + 1]));
    let (height, mut area, mut swept) = (tree[1].height_at_least, 0, 0);
    for (x, low, high, change) in events {
        // The top row is never covered, so the least cover is 0.
        area += i128::from(x - swept) * i128::from(height - tree[1].height_at_least);
        swept = x;
        let mut nodes = [leaves + low as usize, leaves + high as usize];
        for (leaf, change) in nodes.into_iter().zip([change, -change]) {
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
