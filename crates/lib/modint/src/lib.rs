//! Modular integers, with a fixed or a run-time modulus.
