//! Linked lists and binary trees to and from vectors.
//!
//! These are macros because the judge declares the node types, beside the solution.

/// Returns the values of a linked list, head first, in O(n). The list is only borrowed.
///
/// ```
/// # mod judge { algo_leetcode::stand_ins!(); }
/// # use judge::*;
/// # fn main() {
/// let head = algo_leetcode::vec_to_list!(vec![3, 1]);
/// assert_eq!(algo_leetcode::list_to_vec!(head), [3, 1]);
/// # }
/// ```
#[doc(alias = "ListNode", alias = "연결 리스트")]
#[macro_export]
macro_rules! list_to_vec {
    ($head:expr) => {
        ::std::iter::successors($head.as_deref(), |node| node.next.as_deref())
            .map(|node| node.val)
            .collect::<Vec<i32>>()
    };
}

/// Returns the linked list of some `i32` values, in O(n). See [`list_to_vec`].
#[macro_export]
macro_rules! vec_to_list {
    ($values:expr) => {
        Vec::from_iter($values)
            .into_iter()
            .rfold(None, |next, val| Some(Box::new(ListNode { val, next })))
    };
}

/// Returns a binary tree in LeetCode's level order, with `None` for a missing child, in O(n). The
/// tree is only borrowed.
///
/// ```
/// # mod judge { algo_leetcode::stand_ins!(); }
/// # use judge::*;
/// # fn main() {
/// let root = algo_leetcode::vec_to_tree!([Some(1), None, Some(2)]);
/// assert_eq!(algo_leetcode::tree_to_vec!(root), [Some(1), None, Some(2)]);
/// # }
/// ```
#[doc(alias = "TreeNode", alias = "level order", alias = "이진 트리")]
#[macro_export]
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

/// Returns the binary tree of some `Option<i32>` values in level order, in O(n). See
/// [`tree_to_vec`].
#[macro_export]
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
