//! The Delaunay triangulation, by the divide and conquer of Guibas and Stolfi.

use crate::{ExactCircle, Location, Point};

/// Returns the edges of a Delaunay triangulation as pairs of indices, exactly, in O(n log n).
///
/// No point is strictly inside a triangle's circumcircle. Points on one line give a path, and each
/// repeat of a point gets just an edge to another copy. Coordinates must be within ±10^9.
///
/// ```
/// let kite = [(0, 0), (5, 1), (10, 0), (5, -1)].map(|(x, y)| algo_geometry::Point::new(x, y));
/// let edges = algo_geometry::delaunay_edges(&kite);
/// assert!(edges.len() == 5 && edges.contains(&(1, 3)));
/// ```
#[doc(alias = "Voronoi diagram")]
#[doc(alias = "triangulation")]
#[doc(alias = "델로네 삼각분할")]
#[doc(alias = "보로노이 다이어그램")]
pub fn delaunay_edges(points: &[Point]) -> Vec<(usize, usize)> {
    let mut sorted: Vec<(Point, usize)> = points.iter().copied().zip(0..).collect();
    sorted.sort_unstable();
    let mut edges: Vec<_> = sorted
        .windows(2)
        .filter(|pair| pair[0].0 == pair[1].0)
        .map(|pair| (pair[0].1, pair[1].1))
        .collect();
    sorted.dedup_by_key(|entry| entry.0);
    let mut mesh = Mesh {
        points: sorted.iter().map(|entry| entry.0).collect(),
        arcs: Vec::new(),
        unused: Vec::new(),
    };
    if sorted.len() > 1 {
        mesh.triangulate(0, sorted.len() as u32);
    }
    for pair in mesh.arcs.chunks(2).filter(|pair| pair[0].origin != pair[1].origin) {
        let [a, b] = [0, 1].map(|end| sorted[pair[end].origin as usize].1);
        edges.push((a.min(b), a.max(b)));
    }
    edges
}

/// An edge as it leaves one end. Arc `a ^ 1` is arc a reversed.
#[derive(Clone, Copy, Default)]
struct Arc {
    origin: u32,
    /// The next arcs about the origin, counterclockwise and clockwise.
    around: [u32; 2],
}

const LEFT: usize = 0;
const RIGHT: usize = 1;

struct Mesh {
    points: Vec<Point>,
    arcs: Vec<Arc>,
    unused: Vec<u32>,
}

impl Mesh {
    fn start(&self, arc: u32) -> Point {
        self.points[self.arcs[arc as usize].origin as usize]
    }

    fn turned(&self, arc: u32, way: usize) -> u32 {
        self.arcs[arc as usize].around[way]
    }

    fn side_of(&self, arc: u32, point: Point) -> i32 {
        self.start(arc).turn(self.start(arc ^ 1), point)
    }

    /// Returns whether `point` is strictly inside the circle through `base` and the end of `arc`.
    fn encircles(&self, base: u32, arc: u32, point: Point) -> bool {
        let circle =
            ExactCircle::through(self.start(base), self.start(base ^ 1), self.start(arc ^ 1));
        circle.is_some_and(|circle| circle.locate(point) == Location::Inside)
    }

    fn add_edge(&mut self, from: u32, to: u32) -> u32 {
        let arc = self.unused.pop().unwrap_or(self.arcs.len() as u32);
        self.arcs.resize(self.arcs.len().max(arc as usize + 2), Arc::default());
        self.arcs[arc as usize] = Arc { origin: from, around: [arc; 2] };
        self.arcs[arc as usize + 1] = Arc { origin: to, around: [arc + 1; 2] };
        arc
    }

    /// Joins the rings of two arcs about their origins, or parts them if they are one.
    fn splice(&mut self, a: u32, b: u32) {
        for (arc, next) in [(a, self.turned(b, LEFT)), (b, self.turned(a, LEFT))] {
            self.arcs[arc as usize].around[LEFT] = next;
            self.arcs[next as usize].around[RIGHT] = arc;
        }
    }

    /// Adds an edge from the end of `a` to the start of `b`, through the face on their left.
    fn connect(&mut self, a: u32, b: u32) -> u32 {
        let arc = self.add_edge(self.arcs[a as usize ^ 1].origin, self.arcs[b as usize].origin);
        self.splice(arc, self.turned(a ^ 1, RIGHT));
        self.splice(arc ^ 1, b);
        arc
    }

    fn remove_edge(&mut self, arc: u32) {
        for arc in [arc, arc ^ 1] {
            self.splice(arc, self.turned(arc, RIGHT));
            self.arcs[arc as usize].origin = 0;
        }
        self.unused.push(arc & !1);
    }

    /// Returns the hull's arcs counterclockwise from the first point and clockwise from the last.
    fn triangulate(&mut self, start: u32, end: u32) -> (u32, u32) {
        if end - start <= 3 {
            let a = self.add_edge(start, start + 1);
            if end - start == 2 {
                return (a, a ^ 1);
            }
            let b = self.add_edge(start + 1, start + 2);
            self.splice(a ^ 1, b);
            let turn = self.side_of(a, self.start(b ^ 1));
            let closing = (turn != 0).then(|| self.connect(b, a));
            return closing.filter(|_| turn < 0).map_or((a, b ^ 1), |arc| (arc ^ 1, arc));
        }
        let (first, mut left) = self.triangulate(start, (start + end) / 2);
        let (mut right, last) = self.triangulate((start + end) / 2, end);
        // Go down both hulls to their common tangent.
        loop {
            if self.side_of(left, self.start(right)) > 0 {
                left = self.turned(left ^ 1, RIGHT);
            } else if self.side_of(right, self.start(left)) < 0 {
                right = self.turned(right ^ 1, LEFT);
            } else {
                break;
            }
        }
        let base = self.connect(right ^ 1, left);
        let ends = (
            if self.start(left) == self.start(first) { base ^ 1 } else { first },
            if self.start(right) == self.start(last) { base } else { last },
        );
        self.zip_up(base);
        ends
    }

    /// Adds the edges between the two halves, from `base`, which runs leftwards, up.
    fn zip_up(&mut self, mut base: u32) {
        loop {
            let left = self.candidate(base, self.turned(base ^ 1, LEFT), LEFT);
            base = match (left, self.candidate(base, self.turned(base, RIGHT), RIGHT)) {
                (Some(left), Some(right)) if self.encircles(base, left, self.start(right ^ 1)) => {
                    self.connect(right, base ^ 1)
                }
                (Some(left), _) => self.connect(base ^ 1, left ^ 1),
                (None, Some(right)) => self.connect(right, base ^ 1),
                (None, None) => return,
            };
        }
    }

    /// Returns the arc that could make a triangle above `base`, and removes those that cannot.
    fn candidate(&mut self, base: u32, mut arc: u32, way: usize) -> Option<u32> {
        let is_above = |mesh: &Self, arc: u32| mesh.side_of(base, mesh.start(arc ^ 1)) < 0;
        while is_above(self, arc) {
            let next = self.turned(arc, way);
            if !self.encircles(base, arc, self.start(next ^ 1)) {
                return Some(arc);
            }
            self.remove_edge(std::mem::replace(&mut arc, next));
        }
        None
    }
}
