//! Matrices and linear algebra.
