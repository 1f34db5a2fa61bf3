//! Geometry: exact on integer points, in `f64` on real ones, and in three dimensions.
//!
//! Real items say which tolerance they use; 10^-9 suits coordinates up to about 10^6. On integers,
//! products are taken in `i128`, so nothing overflows while coordinates are less than 2^62 in
//! absolute value. The y axis points up: counterclockwise is a turn to the left.
//!
//! ```
//! use algo_geometry::{Point, convex_hull, doubled_area};
//!
//! let points = [(0, 0), (4, 0), (1, 1), (0, 4)].map(|(x, y)| Point::new(x, y));
//! assert_eq!(doubled_area(&convex_hull(&points)), 16);
//! ```

#![warn(missing_docs)]

mod circle;
mod closest_pair;
mod convex_hull;
mod convex_layers;
mod convex_polygon;
mod delaunay;
mod enclosing_circle;
mod half_planes;
mod line;
mod lower_hull;
mod point;
mod polygon;
mod real_point;
mod rectangle_union;
mod segment;
mod space;
mod spanning_trees;
mod triangle_counts;

pub use circle::Circle;
pub use closest_pair::closest_pair;
pub use convex_hull::convex_hull;
pub use convex_layers::convex_layers;
pub use convex_polygon::ConvexPolygon;
pub use delaunay::delaunay_edges;
pub use enclosing_circle::{ExactCircle, enclosing_circle};
pub use half_planes::{cut_polygon, half_plane_intersection, polygon_area};
pub use line::Line;
pub use lower_hull::LowerHull;
pub use point::Point;
pub use polygon::{Location, doubled_area, locate};
pub use real_point::RealPoint;
pub use rectangle_union::union_area;
pub use segment::Segment;
pub use space::Point3;
pub use spanning_trees::{euclidean_mst, manhattan_mst};
pub use triangle_counts::TriangleCounter;
