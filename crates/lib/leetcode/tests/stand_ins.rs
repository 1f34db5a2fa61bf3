//! Solutions written as on LeetCode build against the stand-ins.

algo_leetcode::stand_ins!();

impl Solution {
    fn first_bad_version(&self, n: i32) -> i32 {
        (1..=n).find(|&version| self.isBadVersion(version)).unwrap_or(n)
    }
}

#[test]
fn new_nodes_have_no_links() {
    assert_eq!(ListNode::new(3), ListNode { val: 3, next: None });
    assert_eq!(TreeNode::new(3), TreeNode { val: 3, left: None, right: None });
}

#[test]
#[should_panic(expected = "only the judge knows")]
fn is_bad_version_makes_up_no_answer() {
    Solution.first_bad_version(2);
}

#[test]
#[should_panic(expected = "only the judge knows")]
fn guess_makes_up_no_answer() {
    // SAFETY: it is `unsafe` only because LeetCode declares it so.
    unsafe { guess(1) };
}

#[test]
fn lists_and_trees_go_to_vectors_and_back() {
    use algo_leetcode::{list_to_vec, tree_to_vec, vec_to_list, vec_to_tree};

    let head = vec_to_list!(1..=2);
    assert_eq!(head, Some(Box::new(ListNode { val: 1, next: Some(Box::new(ListNode::new(2))) })));
    assert_eq!(list_to_vec!(&head), [1, 2]);

    let values = [Some(1), None, Some(2), Some(3)];
    let root = vec_to_tree!(values);
    assert_eq!(tree_to_vec!(&root), values);
    let right = root.unwrap().borrow().right.clone().unwrap();
    assert_eq!(*right.borrow().left.as_ref().unwrap().borrow(), TreeNode::new(3));
    assert_eq!(tree_to_vec!(vec_to_tree!([])), []);
}
