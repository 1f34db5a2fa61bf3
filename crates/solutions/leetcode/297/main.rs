// LeetCode 297, Serialize and Deserialize Binary Tree.
//
// Write the tree in level order, with `-` for a missing child. O(n).

use std::cell::RefCell;
use std::rc::Rc;

algo::leetcode::stand_ins!();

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
