//! Code that several BOJ problems share, and that is not for the library.
