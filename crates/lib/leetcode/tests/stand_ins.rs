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
