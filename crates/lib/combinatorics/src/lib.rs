//! Counting sequences, and binomials and factorials of large numbers.
//!
//! Unless an item says otherwise, its modulus must be a prime above the sizes that it is given.
//! Plain tables of factorials are in `algo_modint`.
//!
//! ```
//! use algo_modint::Mod998244353 as Mint;
//!
//! let partitions: Vec<Mint> = algo_combinatorics::partition_numbers(6);
//! assert_eq!(partitions, [1, 1, 2, 3, 5, 7].map(Mint::new));
//! ```

#![warn(missing_docs)]

mod binomials;
mod large_factorials;
mod lattice_paths;
mod q_binomials;
mod selections;
mod sequences;
mod small_prime;
mod stirling;

pub use binomials::BinomialsModulo;
pub use large_factorials::LargeFactorials;
pub use lattice_paths::count_monotone_sequences;
pub use q_binomials::QBinomials;
pub use selections::{count_subsequences, count_subset_sums};
pub use sequences::{bell_numbers, bernoulli_numbers, derangements, partition_numbers};
pub use small_prime::{StirlingFirstModPrime, StirlingSecondModPrime};
pub use stirling::{
    stirling_first_column, stirling_first_row, stirling_second_column, stirling_second_row,
};
