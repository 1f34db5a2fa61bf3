// Bundled by pasteup from crates/solutions/leetcode/2/main.rs

// LeetCode 2, Add Two Numbers.
//
// Add as on paper: the lists already start at the lowest digit. The sum grows at its tail until
// both lists and the carry are used up. O(n).

impl Solution {
    pub fn add_two_numbers(
        mut l1: Option<Box<ListNode>>,
        mut l2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let (mut sum, mut carry) = (None, 0);
        let mut tail = &mut sum;
        while l1.is_some() || l2.is_some() || carry > 0 {
            for list in [&mut l1, &mut l2] {
                if let Some(node) = list.take() {
                    carry += node.val;
                    *list = node.next;
                }
            }
            tail = &mut tail.insert(Box::new(ListNode::new(carry % 10))).next;
            carry /= 10;
        }
        sum
    }
}
