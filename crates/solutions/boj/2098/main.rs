// Travelling salesman: the cheapest way on depends only on the city and the set of those that are
// left. O(2^N N²).

use algo::dp::shortest_tour;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let costs = input.matrix::<u32>(n, n);
    let (cost, _) =
        shortest_tour(n, |from, to| Some(costs[from][to]).filter(|&cost| cost > 0)).unwrap();
    println!("{cost}");
}
