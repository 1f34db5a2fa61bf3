//! Algorithms on slices.
