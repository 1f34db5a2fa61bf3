//! The library as a solution sees it.

mod first_guesses;
mod numbers;
mod prelude;
mod traps;
