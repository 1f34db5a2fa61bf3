// Prison break: a run's length times its sum obeys the quadrangle inequality, so the best last cut
// never moves left as the row grows. Divide and conquer finds all cuts for each count of runs. More
// runs never cost more. O(G L log L).

use algo::algebra::Sum;
use algo::dp::partition_costs;
use algo::io::Input;
use algo::structures::PrefixSums;

fn main() {
    let mut input = Input::stdin();
    let (cells, guards): (usize, usize) = input.read();
    let sums: PrefixSums<Sum<u64>> = input.vec(cells).into_iter().collect();
    let costs = partition_costs(cells, guards.min(cells), |run| run.len() as u64 * sums.fold(run));
    println!("{}", costs[costs.len() - 1]);
}
