//! Rooted trees, paths and dynamic forests.
