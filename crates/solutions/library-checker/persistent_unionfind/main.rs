// Persistent Unionfind: read all queries first. Each is an edge from the version that it builds on
// to its own, so they form a tree. Walk it depth first with one union-find, and undo the unions on
// the way back. O(N + Q log N).

use algo::graph::Graph;
use algo::io::{Input, Output};
use algo::structures::RollbackUnionFind;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    // Version k of the input is vertex k + 1.
    let queries = (1..=q).map(|version| {
        let (kind, k, u, v) = input.read::<(u8, isize, u32, u32)>();
        ((k + 1) as usize, version, (kind, u, v))
    });
    let versions = Graph::directed(q + 1, queries);
    let mut sets = RollbackUnionFind::new(n);
    let mut answers = vec![None; q];
    let mut stack = vec![(versions.edges_from(0), sets.checkpoint())];
    while let Some((queries, base)) = stack.last_mut() {
        sets.roll_back(*base);
        let Some(query) = queries.next() else {
            stack.pop();
            continue;
        };
        let (kind, u, v) = query.weight;
        if kind == 0 {
            sets.union(u as usize, v as usize);
            stack.push((versions.edges_from(query.to), sets.checkpoint()));
        } else {
            answers[query.id] = Some(sets.same(u as usize, v as usize));
        }
    }
    answers.into_iter().flatten().for_each(|same| out.line(u8::from(same)));
}
