//! Checkers and interactors with testlib's arguments and exit codes.
