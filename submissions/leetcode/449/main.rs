// Bundled by pasteup from crates/solutions/leetcode/449/main.rs

// LeetCode 449, Serialize and Deserialize BST.
//
// The values in preorder fix a search tree: a subtree takes values for as long as they stay below
// its bound. O(n).

use std::cell::RefCell;
use std::iter::Peekable;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct Codec;

impl Codec {
    fn new() -> Self {
        Codec
    }

    fn serialize(&self, root: Tree) -> String {
        let (mut data, mut waiting) = (String::new(), Vec::from_iter(root));
        while let Some(node) = waiting.pop() {
            let node = node.borrow();
            data += &format!("{} ", node.val);
            waiting.extend(node.right.iter().chain(&node.left).cloned());
        }
        data
    }

    fn deserialize(&self, data: String) -> Tree {
        let values = data.split_whitespace().map(|word| word.parse().unwrap());
        subtree_below(i32::MAX, &mut values.peekable())
    }
}

fn subtree_below(bound: i32, values: &mut Peekable<impl Iterator<Item = i32>>) -> Tree {
    let val = values.next_if(|&value| value < bound)?;
    let (left, right) = (subtree_below(val, values), subtree_below(bound, values));
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
