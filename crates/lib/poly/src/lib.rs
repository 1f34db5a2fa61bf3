//! Polynomials, power series and linear recurrences over modular integers.
//!
//! A polynomial is a slice of coefficients from the constant term up; the empty slice is zero, and
//! zeros at the end are neither needed nor removed. Products are `algo_convolution::convolution`, so
//! any modulus works. Where a function has to divide, the modulus should be prime: it panics on a
//! number that has no inverse.
//!
//! ```
//! // 1 + 2x² at x = 10:
//! assert_eq!(algo_poly::evaluate(&[1, 0, 2], 10), 201);
//! ```

#![warn(missing_docs)]

mod basics;
mod composition;
mod distant_terms;
mod division;
mod euclid;
mod factors;
mod geometric;
mod geometric_sums;
mod multipoint;
mod multivariate;
mod powers;
mod products;
mod recurrence;
mod series;
mod shift;
mod sparse;

pub use basics::{derivative, evaluate, integral};
pub use composition::{compose, compositional_inverse, power_projection};
pub use distant_terms::recurrence_terms;
pub use division::divide;
pub use euclid::{inverse_modulo, polynomial_gcd};
pub use factors::{irreducible_factors, roots};
pub use geometric::{evaluate_geometric, interpolate_geometric};
pub use geometric_sums::{geometric_sum, geometric_sum_limit, power_table};
pub use multipoint::{evaluate_many, interpolate, to_newton_basis};
pub use multivariate::{cyclic_multivariate_product, multivariate_inverse, multivariate_product};
pub use powers::{pow_series, sqrt_series};
pub use products::product_of_all;
pub use recurrence::{find_recurrence, recurrence_term};
pub use series::{exp_series, inverse_series, log_series};
pub use shift::{evaluate_samples, shift_samples, taylor_shift};
pub use sparse::SparseSeries;
