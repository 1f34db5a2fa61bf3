// Bundled by pasteup from crates/solutions/leetcode/2104/main.rs

// LeetCode 2104, Sum of Subarray Ranges.
//
// The answer is the sum of all maxima less the sum of all minima, and a minimum is a maximum of the
// negated numbers. An item is the maximum of the subarrays that reach no larger item on either
// side; a stack of falling items finds both sides. O(n).

impl Solution {
    pub fn sub_array_ranges(nums: Vec<i32>) -> i64 {
        let negated: Vec<i32> = nums.iter().map(|number| -number).collect();
        sum_of_maxima(&nums) + sum_of_maxima(&negated)
    }
}

fn sum_of_maxima(nums: &[i32]) -> i64 {
    let (mut falling, mut sum) = (Vec::<usize>::new(), 0);
    for end in 0..=nums.len() {
        while let Some(&top) =
            falling.last().filter(|&&top| end == nums.len() || nums[top] <= nums[end])
        {
            falling.pop();
            let starts = falling.last().map_or(top + 1, |larger| top - larger);
            sum += i64::from(nums[top]) * (starts * (end - top)) as i64;
        }
        falling.push(end);
    }
    sum
}
