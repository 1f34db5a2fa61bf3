// Bundled by pasteup from crates/solutions/leetcode/104/main.rs

// LeetCode 104, Maximum Depth of Binary Tree.
//
// Walk down one level at a time, and count the levels. No recursion, so a tree that is one long
// path is no danger. O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let (mut level, mut depth) = (Vec::from_iter(root), 0);
        while !level.is_empty() {
            let children = level.iter().flat_map(|node| {
                let node = node.borrow();
                [node.left.clone(), node.right.clone()]
            });
            level = children.flatten().collect();
            depth += 1;
        }
        depth
    }
}
