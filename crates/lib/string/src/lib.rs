//! String matching and string structures.
