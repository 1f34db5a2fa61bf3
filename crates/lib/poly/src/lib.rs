//! Polynomials, power series and linear recurrences.
