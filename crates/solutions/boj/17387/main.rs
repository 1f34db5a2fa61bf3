// Segment crossing 2: two segments meet if each separates the ends of the other, or if an end of
// one lies on the other. Only signs of cross products are multiplied. O(1).

use algo::geometry::Segment;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let (a, b, c, d) = input.read();
    println!("{}", u8::from(Segment(a, b).intersects(Segment(c, d))));
}
