impl Solution {
    pub fn solve(nums: Vec<i32>) -> i32 {
        todo!()
    }
}
