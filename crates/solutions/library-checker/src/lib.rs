//! Code that several Library Checker problems share, and that is not for the library.
