// LeetCode 4, Median of Two Sorted Arrays.
//
// The k smallest items are a prefix of each array. Search for the length of the first prefix: it is
// long enough once its next item is no smaller than the last one taken from the other array. The
// k-th smallest is the larger of the two prefixes' ends. O(log(m + n)).

use algo::search::first_true;

algo::leetcode::stand_ins!();

impl Solution {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let total = nums1.len() + nums2.len();
        let (lower, upper) = (total - total / 2, total / 2 + 1);
        f64::from(kth(&nums1, &nums2, lower) + kth(&nums1, &nums2, upper)) / 2.0
    }
}

// `k` counts from 1.
fn kth(a: &[i32], b: &[i32], k: usize) -> i32 {
    let (fewest, most) = (k.saturating_sub(b.len()), k.min(a.len()));
    let is_enough = |taken: usize| taken == most || a[taken] >= b[k - taken - 1];
    let taken = first_true(fewest..=most, is_enough).unwrap();
    *a[..taken].last().max(b[..k - taken].last()).unwrap()
}
