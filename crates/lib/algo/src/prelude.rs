//! Every item that a solution may need, for one `use` line.
//!
//! Checkers and generators import `algo::check` and `algo::generate` by name. A name that you
//! define or import yourself wins over the one here.
//!
//! ```
//! use algo::prelude::*;
//!
//! let values: Vec<u32> = Input::new("5 2 8".as_bytes()).vec(3);
//! debug!(values);
//! assert_eq!(SparseTable::<Min<u32>>::from_vec(values).fold(..), 2);
//! ```

pub use algo_algebra::*;
pub use algo_bigint::*;
pub use algo_combinatorics::*;
pub use algo_convolution::*;
pub use algo_dp::*;
pub use algo_flow::*;
pub use algo_geometry::*;
pub use algo_graph::*;
pub use algo_grid::*;
pub use algo_io::*;
pub use algo_matrix::*;
pub use algo_modint::*;
pub use algo_number::*;
pub use algo_poly::*;
pub use algo_random::*;
pub use algo_search::*;
pub use algo_sequence::*;
pub use algo_string::*;
pub use algo_structures::*;
pub use algo_tree::*;
