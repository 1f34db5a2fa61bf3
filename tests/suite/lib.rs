//! The helper that every generated snapshot test calls.
