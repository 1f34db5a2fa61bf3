//! Integers of any size, kept in the radix of their text so that reading and printing take linear time.
//!
//! ```
//! use algo_bigint::BigInt;
//!
//! let big = BigInt::from(2).pow(100);
//! assert_eq!(big.to_string(), "1267650600228229401496703205376");
//! let divisor: BigInt = "-1000000000000000000000".parse().unwrap();
//! assert_eq!(&big / &divisor, BigInt::from(-1_267_650_600));
//! ```

#![warn(missing_docs)]

mod division;
mod integer;
mod limbs;
mod operators;
mod text;

pub use integer::{BigInt, BigNumber, HexInt};
pub use operators::BigOperand;
pub use text::ParseBigIntError;
