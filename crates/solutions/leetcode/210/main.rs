// LeetCode 210, Course Schedule II.
//
// A topological order of the graph that leads from each prerequisite to its course. O(n + m).

use algo::graph::{Graph, topological_order};
use algo::leetcode::edges;

algo::leetcode::stand_ins!();

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let needed_for =
            edges(&prerequisites, 0).into_iter().map(|(course, first)| (first, course));
        let order = topological_order(&Graph::directed(num_courses as usize, needed_for));
        order.into_iter().flatten().map(|course| course as i32).collect()
    }
}
