//! Data structures for sets, ranges and lines.
