//! Convolutions: modular, integer, bitwise and subset.
