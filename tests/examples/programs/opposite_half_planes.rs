// prints: 0
use algo::prelude::*;

fn main() {
    let origin = RealPoint::new(0.0, 0.0);
    let lines = [
        Line::through(RealPoint::new(-3.0, -2.0), origin),
        Line::through(RealPoint::new(3.0, 2.0), origin),
    ];
    println!("{}", half_plane_intersection(lines, 1e9).len());
}
