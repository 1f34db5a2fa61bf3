//! Local stand-ins for what LeetCode declares.
