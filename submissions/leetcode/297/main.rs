// Bundled by pasteup from crates/solutions/leetcode/297/main.rs

// LeetCode 297, Serialize and Deserialize Binary Tree.
//
// Write the tree in level order, with `-` for a missing child. O(n).

use std::cell::RefCell;
use std::rc::Rc;

struct Codec;

impl Codec {
    fn new() -> Self {
        Codec
    }

    fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
        let word = |value: Option<i32>| value.map_or("- ".to_owned(), |value| format!("{value} "));
        algo::leetcode::tree_to_vec!(root).into_iter().map(word).collect()
    }

    fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
        algo::leetcode::vec_to_tree!(data.split_whitespace().map(|word| word.parse().ok()))
    }
}

#[allow(warnings)]
pub mod algo {
pub mod leetcode { // Stand-ins for what LeetCode declares, and conversions for its types.
mod nodes { // Linked lists and binary trees to and from vectors.
macro_rules! tree_to_vec {
    ($root:expr) => {{
        let mut waiting = ::std::collections::VecDeque::from([$root.as_ref().cloned()]);
        let mut values: Vec<Option<i32>> = Vec::new();
        while let Some(tree) = waiting.pop_front() {
            values.push(tree.map(|node| {
                let node = ::std::cell::RefCell::borrow(&node);
                waiting.extend([node.left.clone(), node.right.clone()]);
                node.val
            }));
        }
        values.truncate(values.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        values
    }};
}
pub(crate) mod __tree_to_vec { pub(crate) use tree_to_vec; }

macro_rules! vec_to_tree {
    ($values:expr) => {{
        let mut nodes = IntoIterator::into_iter($values).map(|value: Option<i32>| {
            value.map(|val| ::std::rc::Rc::new(::std::cell::RefCell::new(TreeNode::new(val))))
        });
        let root = nodes.next().flatten();
        let mut parents = ::std::collections::VecDeque::from_iter(root.clone());
        while let Some(parent) = parents.pop_front() {
            let mut parent = ::std::cell::RefCell::borrow_mut(&parent);
            (parent.left, parent.right) = (nodes.next().flatten(), nodes.next().flatten());
            parents.extend(parent.left.iter().chain(&parent.right).cloned());
        }
        root
    }};
}
pub(crate) mod __vec_to_tree { pub(crate) use vec_to_tree; }
}
pub(crate) use self::__tree_to_vec::tree_to_vec;
pub(crate) use self::__vec_to_tree::vec_to_tree;
pub(crate) use self::nodes::__tree_to_vec;
pub(crate) use self::nodes::__vec_to_tree;
}
}
