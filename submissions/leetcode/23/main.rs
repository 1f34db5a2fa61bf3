// Bundled by pasteup from crates/solutions/leetcode/23/main.rs

// LeetCode 23, Merge k Sorted Lists.
//
// A heap holds the first value of each list. Move the smallest one's node to the tail of the
// result, and put that list's next value in the heap. O(n log k) for n nodes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let first = |index: usize, list: &Option<Box<ListNode>>| {
            list.as_ref().map(|node| Reverse((node.val, index)))
        };
        let mut firsts: BinaryHeap<_> =
            lists.iter().enumerate().filter_map(|(index, list)| first(index, list)).collect();
        let mut merged = None;
        let mut tail = &mut merged;
        while let Some(Reverse((_, index))) = firsts.pop() {
            let mut node = lists[index].take().unwrap();
            lists[index] = node.next.take();
            firsts.extend(first(index, &lists[index]));
            tail = &mut tail.insert(node).next;
        }
        merged
    }
}
