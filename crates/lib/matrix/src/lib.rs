//! Matrices: products, powers and Gaussian elimination.
//!
//! ```
//! use algo_matrix::Matrix;
//!
//! let fibonacci = Matrix::from_rows([[1u64, 1], [1, 0]]);
//! assert_eq!(fibonacci.pow(10)[(0, 1)], 55);
//! ```

#![warn(missing_docs)]

mod bits;
mod determinants;
mod elimination;
mod entry;
mod frobenius;
mod hafnian;
mod invariants;
mod matrix;
mod modular_product;
mod real;
mod small;
mod xor_spans;

pub use bits::BitMatrix;
pub use determinants::sparse_determinant;
pub use elimination::Solutions;
pub use entry::Entry;
pub use matrix::Matrix;
pub use real::solve_real;
pub use small::SmallMatrix;
pub use xor_spans::xor_span_intersection;
