//! Dynamic programming: the classic problems, and the tricks that speed a recurrence up.
//!
//! ```
//! assert_eq!(algo_dp::domino_tilings::<u32>(2, 10), 89);
//! ```

#![warn(missing_docs)]

mod memo;
mod transitions;

#[doc(hidden)]
pub use algo_puzzles::{domino_tilings, grid_colourings};
pub use memo::Memo;
pub use transitions::Transitions;
