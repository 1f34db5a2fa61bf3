//! The only value that can be a majority, as a monoid.
//!
//! Verified by `library-checker/majority_voting`.
//!
//! ```
//! use algo_algebra::{Majority, Monoid};
//!
//! assert_eq!(Majority::fold(&[7, 2, 7].map(|value| (value, 1))).0, 7);
//! ```

use crate::Monoid;
use std::marker::PhantomData;

/// Boyer and Moore's vote, on pairs of a value and its lead, combined in O(1).
///
/// If a value has more than half of the votes, every grouping gives that value. Otherwise the
/// result means nothing, so count the candidate to be sure.
#[doc(alias = "Boyer-Moore majority vote")]
#[doc(alias = "보이어-무어 다수결 투표")]
#[derive(Clone, Debug)]
pub struct Majority<T>(PhantomData<T>);

impl<T: Copy + PartialEq + Default> Monoid for Majority<T> {
    type Value = (T, u32);
    fn identity() -> (T, u32) {
        (T::default(), 0)
    }
    #[inline]
    fn combine(&(a, a_lead): &(T, u32), &(b, b_lead): &(T, u32)) -> (T, u32) {
        (
            if a_lead < b_lead { b } else { a },
            if a == b { a_lead + b_lead } else { a_lead.abs_diff(b_lead) },
        )
    }
}
