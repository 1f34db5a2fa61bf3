//! Components, cuts and what follows from them.

pub(crate) mod components;
pub(crate) mod cuts;
pub(crate) mod groups;
pub(crate) mod two_sat;
