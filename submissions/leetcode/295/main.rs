// Bundled by pasteup from crates/solutions/leetcode/295/main.rs

// LeetCode 295, Find Median from Data Stream.
//
// Keep the lower half in a max-heap and the upper half in a min-heap, with the odd one out below.
// The median is then at their tops. O(log n) to add, O(1) to ask.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
pub struct MedianFinder {
    lower: BinaryHeap<i32>,
    upper: BinaryHeap<Reverse<i32>>,
}

impl MedianFinder {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add_num(&mut self, num: i32) {
        self.lower.push(num);
        self.upper.extend(self.lower.pop().map(Reverse));
        if self.upper.len() > self.lower.len() {
            self.lower.extend(self.upper.pop().map(|least| least.0));
        }
    }

    pub fn find_median(&self) -> f64 {
        let below = *self.lower.peek().unwrap();
        let above = self.upper.peek().filter(|_| self.upper.len() == self.lower.len());
        f64::from(below + above.map_or(below, |least| least.0)) / 2.0
    }
}
