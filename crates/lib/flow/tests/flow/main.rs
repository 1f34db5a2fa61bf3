//! Flows and matchings against brute force.

mod flows;
mod limits;
mod matchings;
