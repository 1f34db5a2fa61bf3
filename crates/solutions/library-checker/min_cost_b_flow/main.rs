// Minimum Cost b-flow: send flow along cheapest paths in units that halve from round to round. A
// round first fills each edge that it newly sees with a negative reduced cost.

use algo::flow::MinCostBFlow;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let mut network = MinCostBFlow::new(input.vec(n));
    for (from, to, least, most, cost) in input.vec::<(usize, usize, i64, i64, i64)>(m) {
        network.add_edge(from, to, least..=most, cost);
    }
    let Some(best) = network.solve() else { return out.line("infeasible") };
    out.line(best.cost);
    out.lines(best.potentials.into_iter().chain(best.flows));
}
