//! Signed integers of any length.
