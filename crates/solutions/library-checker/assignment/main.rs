// Assignment Problem: the Hungarian method. Rows join one at a time along the cheapest chain of
// reassignments, which prices on the columns let Dijkstra's algorithm find. O(N³).

use algo::flow::min_cost_assignment;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read::<usize>();
    let costs: Vec<Vec<i64>> = (0..n).map(|_| input.vec(n)).collect();
    let (total, columns) = min_cost_assignment(&costs);
    out.line(total);
    out.words(columns);
}
