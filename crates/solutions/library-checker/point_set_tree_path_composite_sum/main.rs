// Point Set Tree Path Composite Sum: a stretch of a path is the map along it, with the sum and the
// count of the values that it brings to its near end. A static top tree joins those in both
// directions, for any root. O((N + Q) log N).

use algo::io::{Input, Output};
use library_checker::CompositeSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut sums = CompositeSums::read(&mut input, n);
    for _ in 0..queries {
        match input.read::<(u8, usize)>() {
            (0, vertex) => sums.change_vertex(vertex, |tree| tree.values[vertex] = input.read()),
            (_, edge) => sums.change_edge(edge, |tree| tree.maps[edge] = input.read()),
        }
        out.line(sums.answer(input.read()).0);
    }
}
