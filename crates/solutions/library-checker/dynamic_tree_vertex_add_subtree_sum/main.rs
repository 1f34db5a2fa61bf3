// Dynamic Tree Vertex Add Subtree Sum: in an Euler tour, a subtree is the stretch between the two
// ways along its edge. Splay trees cut, join and sum such stretches. O((N + Q) log N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::tree::EulerTourTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut forest = EulerTourTree::<Sum<u64>>::from_vec(input.vec(n));
    (1..n).for_each(|_| _ = forest.link(input.read(), input.read()));
    for _ in 0..queries {
        match input.read::<(u8, usize)>() {
            (0, u) => {
                forest.cut(u, input.read());
                forest.link(input.read(), input.read());
            }
            (1, vertex) => {
                let value = forest.get(vertex) + input.read::<u64>();
                forest.set(vertex, value);
            }
            (_, vertex) => out.line(forest.fold_subtree(vertex, input.read())),
        }
    }
}
