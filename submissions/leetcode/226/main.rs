// Bundled by pasteup from crates/solutions/leetcode/226/main.rs

// LeetCode 226, Invert Binary Tree.
//
// A tree's mirror has the mirror of its right side on the left, and the other way round. O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        if let Some(node) = &root {
            let TreeNode { left, right, .. } = &mut *node.borrow_mut();
            (*left, *right) = (Self::invert_tree(right.take()), Self::invert_tree(left.take()));
        }
        root
    }
}
