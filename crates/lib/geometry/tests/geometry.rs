//! Each item against brute force on a small lattice, and again with the lattice blown up to the
//! largest coordinates allowed.

use algo_geometry::*;
use algo_random::{Random, Rng};

/// Takes a coordinate of 3 to just under 2^62.
const HUGE: i64 = (1 << 62) / 3;

fn points(random: &mut Rng, count: usize, reach: i64) -> Vec<Point> {
    let mut coordinate = || random.range(-reach..=reach);
    (0..count).map(|_| Point::new(coordinate(), coordinate())).collect()
}

fn blown_up(points: &[Point]) -> Vec<Point> {
    points.iter().map(|&point| point * HUGE).collect()
}

#[test]
fn angles_are_ordered_as_by_atan2() {
    let points = points(&mut Rng::new(1), 150, 3);
    let angle = |p: Point| ((p.y as f64).atan2(p.x as f64) * 1e6).round() as i64;
    for &a in &points {
        for &b in &points {
            assert_eq!((a * HUGE).cmp_by_angle(b * HUGE), angle(a).cmp(&angle(b)));
            assert_eq!(a + -b, a - b);
        }
    }
}

#[test]
fn segments_meet_where_a_fine_walk_finds_them_to() {
    // With coordinates within 1, every crossing is a multiple of 1/840 along both segments.
    let walk = |a: Point, b: Point| -> std::collections::BTreeSet<Point> {
        (0..=840).map(|step| a * 840 + (b - a) * step).collect()
    };
    let mut random = Rng::new(2);
    for _ in 0..400 {
        let p = points(&mut random, 4, 1);
        let (one, other) = (walk(p[0], p[1]), walk(p[2], p[3]));
        let shared: Vec<Point> = one.intersection(&other).copied().collect();
        for scale in [1, (1 << 30) - 1, 1 << 30, 1 << 31, 3 * HUGE] {
            let [a, b] = [0, 2].map(|i| Segment(p[i] * scale, p[i + 1] * scale));
            assert_eq!(a.contains(b.0), one.contains(&(p[2] * 840)));
            assert_eq!(a.intersects(b), !shared.is_empty());
            let only = (shared.len() == 1).then(|| shared[0]);
            assert_eq!(a.crosses(b), only.is_some_and(|at| p.iter().all(|&end| end * 840 != at)));
            let fine = |coordinate: f64| (coordinate / scale as f64 * 840.0).round() as i64;
            assert_eq!(a.intersection(b).map(|(x, y)| Point::new(fine(x), fine(y))), only);
        }
    }
}

#[test]
fn area_and_location_agree_by_picks_theorem() {
    let mut random = Rng::new(3);
    let mut tried = 0;
    while tried < 200 {
        let n = random.range(3..=7);
        let polygon = points(&mut random, n, 3);
        let edge = |i: usize| Segment(polygon[i % n], polygon[(i + 1) % n]);
        let folds = |i| edge(i).contains(edge(i + 1).1) || edge(i + 1).contains(edge(i).0);
        let meets = |i| (i + 2..i + n - 1).any(|j| edge(i).intersects(edge(j)));
        if (0..n).any(|i| folds(i) || meets(i)) {
            continue;
        }
        tried += 1;
        let mut weight = -2;
        for point in (-3..=3).flat_map(|x| (-3..=3).map(move |y| Point::new(x, y))) {
            let location = locate(&polygon, point);
            assert_eq!(locate(&blown_up(&polygon), point * HUGE), location);
            weight += match location {
                Location::Inside => 2,
                Location::Boundary => 1,
                Location::Outside => 0,
            };
        }
        assert_eq!(doubled_area(&polygon).abs(), weight);
        let reversed: Vec<Point> = polygon.iter().rev().copied().collect();
        let expected = -doubled_area(&polygon) * i128::from(HUGE).pow(2);
        assert_eq!(doubled_area(&blown_up(&reversed)), expected);
    }
    let origin = Point::default();
    assert_eq!((doubled_area(&[]), locate(&[], origin)), (0, Location::Outside));
    assert_eq!((doubled_area(&[origin]), locate(&[origin], origin)), (0, Location::Boundary));
}

#[test]
fn hull_corners_are_the_only_maxima_in_some_direction() {
    let mut random = Rng::new(4);
    for round in 0..200 {
        let points = points(&mut random, round % 12, 1 + round as i64 % 3);
        let mut corners = std::collections::BTreeSet::new();
        for towards in (-12..=12).flat_map(|x| (-12..=12).map(move |y| Point::new(x, y))) {
            let Some(&top) = points.iter().max_by_key(|p| p.dot(towards)) else { break };
            if points.iter().all(|&p| p == top || p.dot(towards) < top.dot(towards)) {
                corners.insert(top);
            }
        }
        let mut expected: Vec<Point> = corners.into_iter().collect();
        if let [least, rest @ ..] = &mut expected[..] {
            rest.sort_by(|&a, &b| least.turn(b, a).cmp(&0));
        }
        assert_eq!(convex_hull(&points), expected);
        assert_eq!(convex_hull(&blown_up(&points)), blown_up(&expected));
    }
}

#[test]
fn the_closest_pair_is_as_close_as_any() {
    let mut random = Rng::new(5);
    for round in 0..600 {
        let reach = *random.pick(&[1, 10, 100, 3 * HUGE]);
        let points = points(&mut random, round % 30 * (1 + round % 4), reach);
        let distance = |(i, j): (usize, usize)| {
            assert!(i < j);
            points[i].squared_distance(points[j])
        };
        let pairs = (0..points.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
        assert_eq!(closest_pair(&points).map(distance), pairs.map(distance).min());
    }
}
