//! Counting: memoised recursion, walks in a transition graph, colourings and tilings of grids.
//!
//! ```
//! assert_eq!(algo_dp::domino_tilings::<u32>(2, 10), 89);
//! ```

#![warn(missing_docs)]

mod colourings;
mod memo;
mod tilings;
mod transitions;

pub use colourings::grid_colourings;
pub use memo::Memo;
pub use tilings::domino_tilings;
pub use transitions::Transitions;
