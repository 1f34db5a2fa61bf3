//! Exact cover, by Knuth's Algorithm X on dancing links.
//!
//! Verified by `boj/3763`.
//!
//! ```
//! let mut puzzle = algo_search::ExactCover::new(3, 0);
//! for items in [&[0, 1][..], &[1, 2], &[2]] {
//!     puzzle.add_option(items.iter().copied());
//! }
//! assert_eq!(puzzle.solve(), Some(vec![0, 2]));
//! ```

use std::ops::Range;

/// A choice of options that covers each required item exactly once, and each optional one at most
/// once. Solving takes O(2^options) at worst, and does not recurse.
#[doc(alias = "DLX")]
#[doc(alias = "dancing links")]
#[doc(alias = "Algorithm X")]
#[doc(alias = "sudoku")]
#[doc(alias = "춤추는 링크")]
#[doc(alias = "크누스 X")]
#[doc(alias = "스도쿠")]
#[derive(Clone, Debug)]
pub struct ExactCover {
    required: usize,
    /// How many options each item has left.
    counts: Vec<u32>,
    /// Node i is the head of item i; the others are the entries of the options, in order.
    nodes: Vec<Node>,
    options: Vec<Range<usize>>,
}

/// A member of an item's circular list.
#[derive(Clone, Copy, Debug)]
struct Node {
    up: u32,
    down: u32,
    item: u32,
    option: u32,
}

/// Added to the count of a covered item, so that it is never the least.
const COVERED: u32 = 1 << 31;

impl ExactCover {
    /// Starts with the required items `0..required`, and `optional` more after them, in O(items).
    pub fn new(required: usize, optional: usize) -> Self {
        let heads = (0..(required + optional) as u32).map(|item| Node {
            up: item,
            down: item,
            item,
            option: 0,
        });
        Self {
            required,
            counts: vec![0; required + optional],
            nodes: heads.collect(),
            options: Vec::new(),
        }
    }

    /// Adds an option that covers `items` and returns its number, which counts from 0. One with no
    /// required item is never chosen.
    ///
    /// # Panics
    /// If an item does not exist or is repeated.
    #[track_caller]
    pub fn add_option(&mut self, items: impl IntoIterator<Item = usize>) -> usize {
        let (first, option) = (self.nodes.len(), self.options.len() as u32);
        for item in items {
            self.counts[item] += 1;
            let (node, up) = (self.nodes.len() as u32, self.nodes[item].up);
            assert!((up as usize) < first, "item {item} is repeated");
            self.nodes.push(Node { up, down: item as u32, item: item as u32, option });
            (self.nodes[up as usize].down, self.nodes[item].up) = (node, node);
        }
        self.options.push(first..self.nodes.len());
        option as usize
    }

    /// Returns the options of a solution, ascending, if there is one.
    pub fn solve(&self) -> Option<Vec<usize>> {
        let mut first = None;
        self.for_each_solution(|options| first.replace(options.to_vec()).is_some());
        first
    }

    /// Calls `go_on` with the options of each solution, ascending, for as long as it returns true.
    pub fn for_each_solution(&self, mut go_on: impl FnMut(&[usize]) -> bool) {
        let (mut links, mut chosen) = (self.clone(), Vec::new());
        loop {
            // Branch on the item with the fewest options. Its head stands for "none tried yet".
            let counts = &links.counts[..self.required];
            let fewest = counts.iter().min().filter(|&&count| count < COVERED);
            if let Some(item) =
                fewest.and_then(|fewest| counts.iter().position(|count| count == fewest))
            {
                links.cover(item);
                chosen.push(item);
            } else {
                let mut options: Vec<_> =
                    chosen.iter().map(|&node| self.nodes[node].option as usize).collect();
                options.sort_unstable();
                if !go_on(&options) {
                    return;
                }
            }
            loop {
                let Some(node) = chosen.pop() else { return };
                let Node { item, down, .. } = links.nodes[node];
                if node != item as usize {
                    self.others(node)
                        .rev()
                        .for_each(|other| links.uncover(self.nodes[other].item as usize));
                }
                if down != item {
                    self.others(down as usize)
                        .for_each(|other| links.cover(self.nodes[other].item as usize));
                    chosen.push(down as usize);
                    break;
                }
                links.uncover(item as usize);
            }
        }
    }

    /// Returns the other entries of the option that holds `node`.
    fn others(&self, node: usize) -> std::iter::Chain<Range<usize>, Range<usize>> {
        let entries = &self.options[self.nodes[node].option as usize];
        (entries.start..node).chain(node + 1..entries.end)
    }

    /// Takes the options of `item` out of all other lists.
    fn cover(&mut self, item: usize) {
        self.counts[item] += COVERED;
        let mut node = self.nodes[item].down as usize;
        while node != item {
            for other in self.others(node) {
                let Node { up, down, item, .. } = self.nodes[other];
                (self.nodes[up as usize].down, self.nodes[down as usize].up) = (down, up);
                self.counts[item as usize] -= 1;
            }
            node = self.nodes[node].down as usize;
        }
    }

    fn uncover(&mut self, item: usize) {
        self.counts[item] -= COVERED;
        let mut node = self.nodes[item].up as usize;
        while node != item {
            for other in self.others(node) {
                let Node { up, down, item, .. } = self.nodes[other];
                (self.nodes[up as usize].down, self.nodes[down as usize].up) =
                    (other as u32, other as u32);
                self.counts[item as usize] += 1;
            }
            node = self.nodes[node].up as usize;
        }
    }
}
