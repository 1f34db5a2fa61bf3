//! The traits of an associative operation.
//!
//! ```
//! use algo_algebra::Monoid;
//!
//! struct Concatenation;
//!
//! impl Monoid for Concatenation {
//!     type Value = String;
//!     fn identity() -> String {
//!         String::new()
//!     }
//!     fn combine(left: &String, right: &String) -> String {
//!         format!("{left}{right}")
//!     }
//! }
//! assert_eq!(Concatenation::fold(&["ab".into(), "c".into()]), "abc");
//! ```

/// An associative operation with an identity. It need not commute.
///
/// The costs that the library states count each call of these functions as O(1).
#[doc(alias = "모노이드")]
pub trait Monoid {
    /// What is combined.
    type Value: Clone;

    /// Returns the value that changes nothing, on either side.
    fn identity() -> Self::Value;

    /// Combines two values. Where they are maps, `left` is applied first.
    fn combine(left: &Self::Value, right: &Self::Value) -> Self::Value;

    /// As `combine`, for partial results that a later [`Group::difference`] may cancel: here a sum
    /// of unsigned integers wraps, in a debug build too.
    #[inline]
    fn accumulate(left: &Self::Value, right: &Self::Value) -> Self::Value {
        Self::combine(left, right)
    }

    /// Combines `count` copies of `value`, in O(log count).
    #[inline]
    fn repeated(value: &Self::Value, count: u64) -> Self::Value {
        let Some(highest) = count.checked_ilog2() else { return Self::identity() };
        let (mut square, mut total, nothing) = (value.clone(), Self::identity(), Self::identity());
        for bit in (0..highest).map(|place| (count >> place) as usize % 2) {
            // A small value is sooner combined in vain than a branch is mispredicted.
            if std::mem::size_of::<Self::Value>() <= 16 || bit == 1 {
                total = Self::combine(&total, [&nothing, &square][bit]);
            }
            square = Self::combine(&square, &square);
        }
        Self::combine(&total, &square)
    }

    /// Combines `values` from left to right, in O(n). No values give the identity.
    #[inline]
    fn fold(values: &[Self::Value]) -> Self::Value {
        values.iter().fold(Self::identity(), |all, value| Self::combine(&all, value))
    }
}

/// A promise that the order of `combine`'s arguments does not matter. A structure that mixes up the
/// order asks for it, so that a wrong use does not compile.
pub trait Commutative: Monoid {}

/// A monoid in which combining can be undone.
pub trait Group: Monoid {
    /// Returns the value that gives the identity when combined with `value`.
    fn inverse(value: &Self::Value) -> Self::Value;

    /// Returns `rest` such that `combine(prefix, rest)` is `whole`.
    #[inline]
    fn difference(whole: &Self::Value, prefix: &Self::Value) -> Self::Value {
        Self::combine(&Self::inverse(prefix), whole)
    }
}
