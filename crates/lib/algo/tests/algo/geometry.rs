//! Small grids make collinear, touching and coincident input the usual case.

use crate::rounds;
use algo::prelude::*;

fn points(random: &mut Rng, n: usize, reach: i64) -> Vec<Point> {
    (0..n).map(|_| Point::new(random.range(-reach..=reach), random.range(-reach..=reach))).collect()
}

fn reals(random: &mut Rng, n: usize, reach: i64) -> Vec<RealPoint> {
    points(random, n, reach).into_iter().map(RealPoint::from).collect()
}

#[track_caller]
fn assert_near(a: f64, b: f64) {
    assert!((a - b).abs() < 1e-6, "{a} is not {b}");
}

#[test]
fn convex_polygons_agree_with_scans() {
    for (n, mut random) in rounds(1500, 11) {
        let reach = random.range(1..6);
        let (all, more) = (points(&mut random, n + 1, reach), points(&mut random, n % 5 + 1, 2));
        let polygon = ConvexPolygon::hull(&all);
        for eye in points(&mut random, 20, reach + 2) {
            assert_eq!(polygon.locate(eye), locate(polygon.corners(), eye));
            assert_eq!(Some(polygon.extreme(eye).dot(eye)), all.iter().map(|p| p.dot(eye)).max());
            let outermost = |side: i32| {
                let fit = all.iter().filter(|&&p| all.iter().all(|&q| eye.turn(p, q) != side));
                *fit.min_by_key(|p| p.squared_distance(eye)).unwrap()
            };
            let expected =
                (polygon.locate(eye) == Location::Outside).then(|| (outermost(1), outermost(-1)));
            assert_eq!(polygon.tangents(eye), expected, "{polygon:?} {eye:?}");
        }
        let (a, b) = polygon.farthest_pair();
        let distances = all.iter().flat_map(|p| all.iter().map(|&q| p.squared_distance(q)));
        assert_eq!(Some(a.squared_distance(b)), distances.max());
        for (Segment(a, b), far) in polygon.calipers() {
            assert!(all.iter().all(|&p| (b - a).cross(p - far) <= 0));
        }
        let sums: Vec<_> = all.iter().flat_map(|&p| more.iter().map(move |&q| p + q)).collect();
        assert_eq!(polygon.minkowski_sum(&ConvexPolygon::hull(&more)), ConvexPolygon::hull(&sums));
    }
}

#[test]
fn half_planes_agree_with_cutting_a_square() {
    for (n, mut random) in rounds(6000, 7) {
        let scale = *random.pick(&[1.0, 0.1, 1e4]);
        let ends = reals(&mut random, 2 * n, 3);
        let lines: Vec<_> = ends
            .chunks(2)
            .filter(|e| e[0] != e[1])
            .map(|e| Line::through(e[0] * scale, e[1] * scale))
            .collect();
        let square = [(-5.0, -5.0), (5.0, -5.0), (5.0, 5.0), (-5.0, 5.0)]
            .map(|(x, y)| RealPoint::new(x, y) * scale);
        let cut = polygon_area(
            &lines.iter().fold(square.to_vec(), |part, &line| cut_polygon(&part, line)),
        );
        let found = half_plane_intersection(lines, 5.0 * scale);
        assert_near(polygon_area(&found) / scale / scale, cut / scale / scale);
        assert_eq!(found.is_empty(), cut / scale / scale < 1e-7);
    }
}

#[test]
fn distances_agree_with_a_search_along_the_segment() {
    for (_, mut random) in rounds(300, 0) {
        let ends = points(&mut random, 4, 2);
        let [a, b, c, d] = [0, 1, 2, 3].map(|i| RealPoint::from(ends[i]));
        let from = |t: f64| (a + (b - a) * t).distance((a + (b - a) * t).nearest_on_segment(c, d));
        assert_near(
            Segment(ends[0], ends[1]).distance(Segment(ends[2], ends[3])),
            ternary_search_real(0.0..=1.0, from).1,
        );
        let [a, b, c, d] = [(); 4]
            .map(|()| random.vec(3, -2..3))
            .map(|v| Point3::new(v[0].into(), v[1].into(), v[2].into()));
        let from = |t: f64| (a + (b - a) * t).distance(c);
        assert_near(c.nearest_on_segment(a, b).distance(c), ternary_search_real(0.0..=1.0, from).1);
        let normal = (b - a).cross(c - a);
        assert_eq!((normal.dot(b - a), normal.dot(c - a)), (0.0, 0.0));
        if normal.length() > 0.0 {
            assert_near(
                d.nearest_on_plane(a, normal).distance(d) * normal.length(),
                d.orientation(a, b, c).abs(),
            );
        }
    }
}

#[test]
fn circles_meet_as_often_as_integers_say() {
    for (_, mut random) in rounds(2000, 0) {
        let (at, [r, s]) = (points(&mut random, 3, 3), [(); 2].map(|()| random.range(1..6i32)));
        let (a, b) = (Circle::new(at[0].into(), r.into()), Circle::new(at[1].into(), s.into()));
        let gap = at[0].squared_distance(at[1]);
        let [outer, inner] = [r - s, r + s].map(|reach| {
            ((gap - i128::from(reach * reach)).signum() + 1) as usize * usize::from(gap > 0)
        });
        let on = |circle: Circle, point: RealPoint| {
            assert_near(circle.centre.distance(point), circle.radius)
        };
        assert_eq!(
            (a.crossings(b).len(), a.common_tangents(b).len()),
            (outer.min(2 - inner), outer + inner)
        );
        a.crossings(b)
            .into_iter()
            .for_each(|point| [a, b].into_iter().for_each(|circle| on(circle, point)));
        for (p, q) in a.common_tangents(b) {
            on(a, p);
            on(b, q);
            assert_near((p - a.centre).dot(q - p).abs() + (q - b.centre).dot(q - p).abs(), 0.0);
        }
        if at[1] != at[2] {
            let line = Line::through(at[1].into(), at[2].into());
            let depth = i128::from(r * r) * at[1].squared_distance(at[2])
                - (at[2] - at[1]).cross(at[0] - at[1]).pow(2);
            assert_eq!(a.line_crossings(line).len() as i128, depth.signum() + 1);
            for point in a.line_crossings(line) {
                on(a, point);
                assert_near(line.offset(point), 0.0);
            }
            assert_near(line.offset(line.reflection(a.centre)), -line.offset(a.centre));
        }
    }
}

#[test]
fn overlaps_agree_with_fine_polygons() {
    let fine = |circle: Circle| -> Vec<RealPoint> {
        let corner = |i: i32| {
            RealPoint::new(circle.radius, 0.0).rotated(f64::from(i) * std::f64::consts::TAU / 400.0)
        };
        (0..400).map(|i| circle.centre + corner(i)).collect()
    };
    for (n, mut random) in rounds(300, 3) {
        let [a, b] =
            [(); 2].map(|()| Circle::new(reals(&mut random, 1, 2)[0], random.range(0..4).into()));
        assert!((a.overlap_area(b) - a.polygon_overlap_area(&fine(b))).abs() < 2e-3);
        let hull: Vec<RealPoint> =
            convex_hull(&points(&mut random, n + 3, 3)).into_iter().map(Into::into).collect();
        let sides = (0..hull.len())
            .filter(|_| hull.len() > 1)
            .map(|i| Line::through(hull[i], hull[(i + 1) % hull.len()]));
        let shared = polygon_area(&sides.fold(fine(a), |part, side| cut_polygon(&part, side)));
        assert!((a.polygon_overlap_area(&hull) - shared).abs() < 2e-3);
    }
}

#[test]
fn no_circle_is_smaller_than_the_enclosing_one() {
    for (n, mut random) in rounds(400, 6) {
        let exact = points(&mut random, n + 1, 3);
        let all: Vec<RealPoint> = exact.iter().map(|&p| p.into()).collect();
        let mut least = f64::MAX;
        for (&a, &b) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
            for centre in all
                .iter()
                .filter_map(|&c| Some(Circle::through(a, b, c)?.centre))
                .chain([(a + b) / 2.0])
            {
                least = least.min(all.iter().map(|p| p.distance(centre)).fold(0.0, f64::max));
            }
        }
        assert_near(enclosing_circle(&all).radius, least);
        assert_near(ExactCircle::enclosing(&exact).to_real().radius, least);
        let far: Vec<_> = exact.iter().map(|&p| p * 333_333_333).collect();
        assert_near(ExactCircle::enclosing(&far).to_real().radius / 333_333_333.0, least);
    }
}

#[test]
fn a_union_of_rectangles_is_its_cells() {
    for (n, mut random) in rounds(500, 6) {
        let mut span = || random.range(-4..4)..random.range(-4..5);
        let rectangles: Vec<_> = (0..n).map(|_| (span(), span())).collect();
        let covered = |at: &i64| {
            rectangles
                .iter()
                .any(|(xs, ys)| xs.contains(&(at / 9 - 4)) && ys.contains(&(at % 9 - 4)))
        };
        assert_eq!(union_area(&rectangles), (0..81).filter(covered).count() as i128);
    }
    assert_eq!(union_area(&[(-1 << 61..1 << 61, -1 << 61..1 << 61)]), 1 << 124);
}

#[test]
fn layers_and_triangles_agree_with_locating() {
    for (n, mut random) in rounds(150, 29) {
        let all = points(&mut random, n, 3);
        let layers = convex_layers(&all);
        for (&point, &layer) in all.iter().zip(&layers) {
            let left = |from: usize| {
                convex_hull(
                    &(0..n).filter(|&i| layers[i] >= from).map(|i| all[i]).collect::<Vec<_>>(),
                )
            };
            assert!(
                (0..=layer)
                    .all(|from| (locate(&left(from), point) == Location::Boundary)
                        == (from == layer))
            );
        }
        let corners = points(&mut random, 4, 3);
        let counter = TriangleCounter::new(&corners, &all);
        for [a, b, c] in (0..64).map(|code| [code % 4, code / 4 % 4, code / 16]) {
            let inside = all.iter().filter(|&&point| {
                locate(&[a, b, c].map(|i| corners[i]), point) == Location::Inside
            });
            assert_eq!(counter.strictly_inside(a, b, c), inside.count());
        }
    }
}

#[test]
fn a_sheared_hull_knows_its_lowest_point() {
    for (n, mut random) in rounds(100, 19) {
        let mut heights: Vec<_> = random.vec(n, -3..3i64).into_iter().map(Some).collect();
        let mut hull = LowerHull::new(
            (0..).zip(heights.iter().flatten()).map(|(x, &y)| Point::new(x, y)).collect(),
        );
        for _ in 0..20 {
            let ([part, asked], slope) =
                ([(); 2].map(|()| crate::range(&mut random, n)), random.range(-2..3));
            hull.add_linear(part.clone(), slope, 1);
            part.clone().for_each(|x| heights[x] = heights[x].map(|y| y + slope * x as i64 + 1));
            if part.end < n && slope == 0 {
                hull.remove(&[part.end]);
                heights[part.end] = None;
            }
            assert_eq!(hull.lowest(asked.clone()), heights[asked].iter().flatten().min().copied());
        }
    }
}

#[test]
fn spanning_trees_of_points_are_shortest() {
    for (n, mut random) in rounds(300, 24) {
        let (reach, scale) = (random.range(1..9), *random.pick(&[1, 100_000_000]));
        let all: Vec<_> =
            points(&mut random, n, reach).into_iter().map(|point| point * scale).collect();
        let lengths: [fn(Point) -> i128; 2] =
            [|step| step.dot(step), |step| (step.x.abs() + step.y.abs()).into()];
        for (edges, length) in [euclidean_mst(&all), manhattan_mst(&all)].into_iter().zip(lengths) {
            let complete = Graph::undirected(
                n,
                (0..n * n).map(|at| (at / n, at % n, length(all[at / n] - all[at % n]))),
            );
            assert!(
                edges.iter().map(|&(a, b)| length(all[a] - all[b])).eq(minimum_spanning_forest(
                    &complete
                )
                .iter()
                .map(|edge| edge.weight))
            );
        }
        let sides: Vec<_> =
            delaunay_edges(&all).into_iter().map(|(a, b)| Segment(all[a], all[b])).collect();
        assert!(sides.iter().all(|a| sides.iter().all(|&b| !a.crosses(b))));
    }
}
