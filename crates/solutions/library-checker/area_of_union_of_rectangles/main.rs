// Area of Union of Rectangles: sweep from left to right, and keep in a segment tree how much of the
// sweep line is not covered. O(N log N).

use algo::geometry::union_area;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let rectangles = input.vec::<[i64; 4]>(n).into_iter().map(|[l, d, r, u]| (l..r, d..u));
    println!("{}", union_area(&rectangles.collect::<Vec<_>>()));
}
