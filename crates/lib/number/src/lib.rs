//! Number theory on 64-bit integers: primes, factors, congruences and floor sums.
//!
//! ```
//! assert_eq!(algo_number::factorize((1u64 << 32) + 1), [641, 6_700_417]);
//! ```

#![warn(missing_docs)]

mod congruences;
mod dirichlet;
mod discrete_log;
mod elliptic;
mod euclid;
mod euler_product;
mod factor_sieve;
mod factorize;
mod floor_root;
mod floor_sum;
mod fraction;
mod gaussian;
mod jacobi;
mod kth_root;
mod log_table;
mod min_of_mod;
mod montgomery;
mod multiplicative;
mod nimber;
mod primality;
mod prime_count;
mod primitive_root;
mod quotients;
mod sieve;
mod sparse_series;
mod sqrt_mod;
mod squarefree;
mod stern_brocot;
mod tetration;

pub use congruences::{crt, mul_mod, pow_mod};
pub use discrete_log::discrete_log;
pub use euclid::{extended_gcd, gcd, inv_mod, lcm};
pub use factor_sieve::FactorSieve;
pub use factorize::{divisors, factorize, totient};
pub use floor_root::floor_root;
pub use floor_sum::floor_sum;
pub use fraction::Fraction;
pub use gaussian::{gaussian_gcd, two_square_sums};
pub use jacobi::jacobi_symbol;
pub use kth_root::kth_root_mod;
pub use log_table::LogTable;
pub use min_of_mod::min_of_mod;
pub use nimber::nim_product;
pub use primality::is_prime;
pub use prime_count::count_primes;
pub use primitive_root::primitive_root;
pub use quotients::{QuotientSums, quotients};
pub use sieve::primes;
pub use sqrt_mod::sqrt_mod;
pub use squarefree::count_squarefree;
pub use stern_brocot::SternBrocot;
pub use tetration::tetration;
