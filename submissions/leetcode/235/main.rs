// Bundled by pasteup from crates/solutions/leetcode/235/main.rs

// LeetCode 235, Lowest Common Ancestor of a Binary Search Tree.
//
// Walk down while both values lie on one side. The node where they part is the answer. O(height).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let (p, q) = (p?.borrow().val, q?.borrow().val);
        let mut node = root?;
        loop {
            let value = node.borrow().val;
            let child = if value > p.max(q) {
                node.borrow().left.clone()?
            } else if value < p.min(q) {
                node.borrow().right.clone()?
            } else {
                return Some(node);
            };
            node = child;
        }
    }
}
