//! Exact plane geometry on integer points.
