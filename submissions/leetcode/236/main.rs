// Bundled by pasteup from crates/solutions/leetcode/236/main.rs

// LeetCode 236, Lowest Common Ancestor of a Binary Tree.
//
// Each subtree reports p, q or their ancestor, if it holds one. A node that is one of the two, or
// that hears from both sides, is the ancestor so far. O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let node = root?;
        if [&p, &q].into_iter().flatten().any(|wanted| Rc::ptr_eq(wanted, &node)) {
            return Some(node);
        }
        let search =
            |side: &Option<_>| Self::lowest_common_ancestor(side.clone(), p.clone(), q.clone());
        let (left, right) = (search(&node.borrow().left), search(&node.borrow().right));
        if left.is_some() && right.is_some() { Some(node) } else { left.or(right) }
    }
}
