//! Fast typed input and buffered output.
