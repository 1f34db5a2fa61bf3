// Accepts the answer's corners, starting from any of them. Whatever the answer says, they must be
// given points, turn left, and leave no point outside.

use algo::check::{Tokens, checker, require};
use algo::geometry::{Point, Segment};

fn points(tokens: &mut Tokens) -> Vec<Point> {
    (0..tokens.read::<usize>()).map(|_| Point::new(tokens.read(), tokens.read())).collect()
}

/// Reads corners, and starts them from the least.
fn corners(tokens: &mut Tokens) -> Vec<Point> {
    let mut corners = points(tokens);
    let least = (0..corners.len()).min_by_key(|&i| corners[i]).unwrap_or(0);
    corners.rotate_left(least);
    corners
}

fn encloses(hull: &[Point], point: Point) -> bool {
    let &[first, second, .., last] = hull else {
        return hull.first().zip(hull.last()).is_some_and(|(&a, &b)| Segment(a, b).contains(point));
    };
    // Find the triangle of the fan from the first corner that the point would lie in.
    let i = 1 + hull[2..hull.len() - 1].partition_point(|&corner| first.turn(corner, point) >= 0);
    [(first, second), (hull[i], hull[i + 1]), (last, first)]
        .iter()
        .all(|&(a, b)| a.turn(b, point) >= 0)
}

fn main() {
    checker(|input, output, answer| {
        for case in 1..=input.read::<usize>() {
            let (mut given, hull) = (points(input), corners(output));
            let demand = |holds, fault| require(holds, format_args!("case {case}: {fault}"));
            demand(hull == corners(answer), "these are not the answer's corners in order");

            given.sort_unstable();
            let corner = |i: usize| hull[i % hull.len()];
            for i in 0..hull.len() {
                demand(given.binary_search(&hull[i]).is_ok(), "a corner is not a given point");
                let turn = hull[i].turn(corner(i + 1), corner(i + 2));
                demand(hull.len() < 3 || turn > 0, "the way round does not turn left");
            }
            demand(given.iter().all(|&point| encloses(&hull, point)), "a point is outside");
        }
    });
}
