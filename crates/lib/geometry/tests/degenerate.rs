//! Real geometry against exact arithmetic, on lattices so small that most shapes touch, coincide or
//! line up. Each is also moved far from the origin, where rounding is coarser.

use algo_algebra::Monoid;
use algo_geometry::*;
use algo_random::{Random, Rng};

const SHIFTS: [(i64, i64); 2] = [(0, 0), (100_003, -77_777)];

fn lattice_point(random: &mut Rng, side: i64) -> Point {
    Point::new(random.range(-side..=side), random.range(-side..=side))
}

fn real(point: Point, shift: (i64, i64)) -> RealPoint {
    (point + shift.into()).into()
}

fn two_points(random: &mut Rng, side: i64) -> (Point, Point) {
    loop {
        let (a, b) = (lattice_point(random, side), lattice_point(random, side));
        if a != b {
            return (a, b);
        }
    }
}

/// The corners of what is left of all lines, as (x, y, divisor): the crossings that none cuts off.
fn exact_corners(lines: &[(Point, Point)]) -> Vec<(i128, i128, i128)> {
    let equation =
        |&(a, b): &(Point, Point)| (i128::from(a.y - b.y), i128::from(b.x - a.x), a.cross(b));
    let equations: Vec<_> = lines.iter().map(equation).collect();
    let mut corners = Vec::new();
    for &(a, b, c) in &equations {
        for &(d, e, f) in &equations {
            let (x, y, w) = (b * f - c * e, c * d - a * f, a * e - b * d);
            if w > 0 && equations.iter().all(|&(a, b, c)| a * x + b * y + c * w >= 0) {
                let divisor = algo_algebra::Gcd::fold(&[x, y, w]);
                corners.push((x / divisor, y / divisor, w / divisor));
            }
        }
    }
    corners.sort_unstable();
    corners.dedup();
    corners
}

fn square(reach: i64) -> [(Point, Point); 4] {
    let corners =
        [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(|(x, y)| Point::new(x * reach, y * reach));
    std::array::from_fn(|i| (corners[i], corners[(i + 1) % 4]))
}

#[test]
fn opposite_half_planes_leave_nothing() {
    let (origin, sides) = (Point::default(), -9..=9);
    for far in sides.clone().flat_map(|x| sides.clone().map(move |y| Point::new(x, y))) {
        for (shift, reach) in SHIFTS.into_iter().flat_map(|it| [(it, 1e6), (it, 1e9), (it, 1e12)]) {
            if far != origin {
                let lines = [far, -far * 3]
                    .map(|from| Line::through(real(from, shift), real(origin, shift)));
                assert_eq!(half_plane_intersection(lines, reach), [], "{far:?} {shift:?} {reach}");
            }
        }
    }
}

#[test]
fn half_planes_have_the_exact_corners() {
    let mut random = Rng::new(1);
    for round in 0..6000 {
        let (shift, reach) = (SHIFTS[round % 2], [1_000_000, 1_000_000_000][round / 2 % 2]);
        let moved = |(a, b): (Point, Point)| (a + shift.into(), b + shift.into());
        let lines: Vec<_> = (0..round % 7).map(|_| moved(two_points(&mut random, 2))).collect();
        let exact = exact_corners(&[&lines[..], &square(reach)].concat());
        let found = lines.iter().map(|&(a, b)| Line::through(a.into(), b.into()));
        let found = half_plane_intersection(found, reach as f64);
        assert_eq!(found.len(), if exact.len() < 3 { 0 } else { exact.len() }, "{lines:?} {reach}");
        for corner in found {
            let is_near = |&(x, y, w): &(i128, i128, i128)| {
                corner.distance(RealPoint::new(x as f64, y as f64) / w as f64) < 1e-5
            };
            assert!(exact.iter().any(is_near), "{lines:?} {reach}");
        }
    }
}

#[test]
fn cuts_keep_the_area_and_lines_cross_where_they_should() {
    let mut random = Rng::new(2);
    for round in 0..2000 {
        let (shift, (a, b), (c, d)) =
            (SHIFTS[round % 2], two_points(&mut random, 3), two_points(&mut random, 3));
        let line = |from, to| Line::through(real(from, shift), real(to, shift));
        let crossing = line(a, b).intersection(line(c, d));
        assert_eq!(crossing.is_some(), (b - a).cross(d - c) != 0);
        assert!(
            crossing
                .iter()
                .all(|&at| line(a, b).offset(at).abs() + line(c, d).offset(at).abs() < 1e-8)
        );
        let through = Circle::through(real(a, shift), real(b, shift), real(c, shift));
        assert_eq!(through.is_some(), a.turn(b, c) != 0);

        let hull =
            convex_hull(&Vec::from_iter((0..round % 8).map(|_| lattice_point(&mut random, 3))));
        let polygon: Vec<_> = hull.iter().map(|&corner| real(corner, shift)).collect();
        let [left, right] =
            [line(a, b), line(b, a)].map(|it| polygon_area(&cut_polygon(&polygon, it)));
        assert!((2.0 * (left + right) - doubled_area(&hull) as f64).abs() < 1e-8);
        let reaches_left = hull.len() > 2 && hull.iter().any(|&corner| a.turn(b, corner) > 0);
        assert_eq!(left > 1e-8, reaches_left, "{hull:?} {a:?} {b:?}");
    }
}

#[test]
fn circles_touch_when_exact_arithmetic_says_so() {
    // Of a gap: 0 shared points if it is negative, 1 if it is zero, and otherwise 2.
    let shared = |gap: i128| (gap.signum() + 1) as usize;
    let mut random = Rng::new(3);
    for round in 0..20_000 {
        let (shift, [r, s]) = (SHIFTS[round % 2], [(); 2].map(|()| random.range(0..=5i128)));
        let (p, q, (a, b)) = (
            lattice_point(&mut random, 4),
            lattice_point(&mut random, 4),
            two_points(&mut random, 4),
        );
        let (first, second) =
            (Circle::new(real(p, shift), r as f64), Circle::new(real(q, shift), s as f64));
        let (apart, case) = (p.squared_distance(q), format!("{p:?} {r} {q:?} {s} {a:?} {b:?}"));
        let (outside, inside) = ((r + s).pow(2) - apart, apart - (r - s).pow(2));

        assert_eq!(first.contains(real(q, shift)), apart <= r * r, "{case}");
        let on_line = first.line_crossings(Line::through(real(a, shift), real(b, shift)));
        assert_eq!(
            on_line.len(),
            shared(r * r * a.squared_distance(b) - (b - a).cross(p - a).pow(2)),
            "{case}"
        );
        let crossings = first.crossings(second);
        assert_eq!(crossings.len(), if p == q { 0 } else { shared(outside.min(inside)) }, "{case}");
        let is_on =
            |circle: Circle, point| (circle.centre.distance(point) - circle.radius).abs() < 1e-8;
        assert!(crossings.iter().all(|&at| is_on(first, at) && is_on(second, at)), "{case}");

        let tangents = first.common_tangents(second);
        let count = shared(inside) + if r * s == 0 { 0 } else { shared(-outside) };
        let count = if r + s == 0 { 1 } else { count };
        assert_eq!(tangents.len(), if p == q { 0 } else { count }, "{case}");
        assert!(tangents.iter().all(|&(u, v)| is_on(first, u) && is_on(second, v)), "{case}");

        let (overlap, least) = (first.overlap_area(second), first.area().min(second.area()));
        assert_eq!(
            [overlap < 1e-9, overlap > least - 1e-9],
            [outside <= 0 || r * s == 0, inside <= 0 || r * s == 0],
            "{case}"
        );
    }
}

#[test]
fn triangles_that_tile_a_square_share_out_the_disc_in_it() {
    let mut random = Rng::new(4);
    for round in 0..4000 {
        let shift = SHIFTS[round % 2];
        let disc =
            Circle::new(real(lattice_point(&mut random, 5), shift), random.range(0..=5).into());
        let (hub, sides) = (lattice_point(&mut random, 5), square(10));
        // Triangles from a hub, which may be the centre or on the circle, tile a square that holds it.
        let triangle =
            |(a, b)| disc.polygon_overlap_area(&[hub, a, b, b].map(|it| real(it, shift)));
        assert!(
            (sides.map(triangle).iter().sum::<f64>() - disc.area()).abs() < 1e-7,
            "{disc:?} {hub:?}"
        );
    }
}

#[test]
fn the_enclosing_circle_is_the_exact_one() {
    let mut random = Rng::new(5);
    for round in 0..2000 {
        let points: Vec<_> = (0..=round % 9).map(|_| lattice_point(&mut random, 2)).collect();
        let shift = SHIFTS[round % 2];
        let found = enclosing_circle(&Vec::from_iter(points.iter().map(|&it| real(it, shift))));
        assert!(
            (found.radius - ExactCircle::enclosing(&points).to_real().radius).abs() < 1e-8,
            "{points:?}"
        );
    }
}
