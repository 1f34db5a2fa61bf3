// Matching on Bipartite Graph: each free left vertex takes its neighbour that is nearest to being
// free, and evicts the owner, who does the same. Now and then a breadth-first search makes those
// distances exact. O((L + R) M) at worst, and nearly linear in practice.

use algo::flow::bipartite_matching;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (lefts, rights, m) = input.read();
    let pairs = bipartite_matching(lefts, rights, &input.vec(m));
    out.line(pairs.len());
    out.lines(pairs);
}
