// Maximum flow: a pipe that runs both ways is two edges. Dinic's algorithm, with a vertex for each
// letter's code. O(V² N).

use algo::flow::MaxFlow;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let mut pipes = MaxFlow::new(128);
    for _ in 0..input.read() {
        let (a, b, capacity): (char, char, u32) = input.read();
        pipes.add_edge(a as usize, b as usize, capacity);
        pipes.add_edge(b as usize, a as usize, capacity);
    }
    println!("{}", pipes.flow('A' as usize, 'Z' as usize));
}
