// Convex hull: count its corners.
//
// Sort the points, then keep only left turns along the lower side and back along the upper one. A
// straight step is dropped too, so no point inside an edge is counted. O(N log N).

use algo::geometry::convex_hull;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    println!("{}", convex_hull(&input.vec(n)).len());
}
