//! The library as a solution sees it.

mod prelude;
