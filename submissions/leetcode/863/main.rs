// Bundled by pasteup from crates/solutions/leetcode/863/main.rs

// LeetCode 863, All Nodes Distance K in Binary Tree.
//
// List each value's neighbours, its parent among them. Then spread from the target for k steps,
// never turning back. O(n + k).

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn distance_k(
        root: Option<Rc<RefCell<TreeNode>>>,
        target: Option<Rc<RefCell<TreeNode>>>,
        k: i32,
    ) -> Vec<i32> {
        let mut neighbours: HashMap<i32, Vec<i32>> = HashMap::new();
        let mut waiting = Vec::from_iter(root);
        while let Some(node) = waiting.pop() {
            let node = node.borrow();
            for child in node.left.iter().chain(&node.right) {
                neighbours.entry(node.val).or_default().push(child.borrow().val);
                neighbours.entry(child.borrow().val).or_default().push(node.val);
                waiting.push(child.clone());
            }
        }
        // Each value, with the one that it was reached from.
        let mut front = vec![(target.unwrap().borrow().val, -1)];
        for _ in 0..k {
            let steps = front.iter().flat_map(|&(value, from)| {
                let next = neighbours.get(&value).into_iter().flatten();
                next.filter(move |&&next| next != from).map(move |&next| (next, value))
            });
            front = steps.collect();
        }
        front.into_iter().map(|(value, _)| value).collect()
    }
}
