//! Exhaustive search, enumeration and binary search.
