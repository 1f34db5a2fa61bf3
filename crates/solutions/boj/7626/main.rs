// Rectangles: sweep from left to right, and keep in a segment tree how much of the sweep line is
// not covered. O(N log N).

use algo::geometry::union_area;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let rectangles = input.vec::<[i64; 4]>(n).into_iter().map(|[x1, x2, y1, y2]| (x1..x2, y1..y2));
    println!("{}", union_area(&rectangles.collect::<Vec<_>>()));
}
