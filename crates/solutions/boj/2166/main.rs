// Polygon area: the shoelace formula gives twice the area as an exact integer. O(N).

use algo::geometry::doubled_area;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let doubled = doubled_area(&input.vec(n)).abs();
    println!("{}.{}", doubled / 2, doubled % 2 * 5);
}
