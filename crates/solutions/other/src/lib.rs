//! Code that several problems from other sites share, and that is not for the library.
