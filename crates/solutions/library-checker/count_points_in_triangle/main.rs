// Count Points in Triangle: count the points below each segment between two corners. A triangle is
// the difference between its upper and its lower sides. O(N²M + Q).

use algo::geometry::TriangleCounter;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let [corners, points] = [(); 2].map(|()| {
        let len = input.read();
        input.vec(len)
    });
    let counter = TriangleCounter::new(&corners, &points);
    for _ in 0..input.read() {
        out.line(counter.strictly_inside(input.read(), input.read(), input.read()));
    }
}
