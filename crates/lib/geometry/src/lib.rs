//! Exact plane geometry on integer points.
//!
//! Products are taken in `i128`, so nothing overflows while coordinates are less than 2^62 in
//! absolute value. The y axis points up: counterclockwise is a turn to the left.
//!
//! ```
//! use algo_geometry::{Point, convex_hull, doubled_area};
//!
//! let points = [(0, 0), (4, 0), (1, 1), (0, 4)].map(|(x, y)| Point::new(x, y));
//! assert_eq!(doubled_area(&convex_hull(&points)), 16);
//! ```

#![warn(missing_docs)]

mod closest_pair;
mod convex_hull;
mod point;
mod polygon;
mod segment;

pub use closest_pair::closest_pair;
pub use convex_hull::convex_hull;
pub use point::Point;
pub use polygon::{Location, doubled_area, locate};
pub use segment::Segment;
