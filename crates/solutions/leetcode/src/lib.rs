//! Code that several LeetCode problems share, and that is not for the library.
