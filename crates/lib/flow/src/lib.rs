//! Flows, cuts and matchings.
