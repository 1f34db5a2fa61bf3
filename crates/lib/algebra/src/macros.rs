//! Monoids and actions in one line.
//!
//! ```
//! use algo_algebra::{Action, Monoid, Sum, action, maps, monoid};
//!
//! monoid!(Longest: &'static str = "", |a, b| if b.len() > a.len() { b } else { a });
//! assert_eq!(Longest::fold(&["to", "see", "the"]), "see");
//!
//! // Flipping bits, of which a sum counts the ones.
//! maps!(Flip: bool = false, |earlier, later| earlier ^ later);
//! action!(Flip on Sum<usize>, |flip, ones, len| if flip { len - ones } else { ones });
//! assert_eq!(<Flip as Action<Sum<usize>>>::apply(&true, &2, 5), 3);
//! ```

/// Declares a monoid in one line: `monoid!(Name: Value = identity, |left, right| combined)`.
///
/// The closure takes clones of the two values, at O(1) for a `Copy` type. Put `commutative` before
/// the name to promise that their order does not matter.
#[macro_export]
#[doc(alias = "custom monoid")]
#[doc(alias = "모노이드")]
macro_rules! monoid {
    (commutative $Name:ident: $Value:ty = $identity:expr, $combine:expr $(,)?) => {
        $crate::monoid!($Name: $Value = $identity, $combine);
        impl $crate::Commutative for $Name {}
    };
    ($Name:ident: $Value:ty = $identity:expr, $combine:expr $(,)?) => {
        #[derive(Clone, Debug)]
        struct $Name;

        impl $crate::Monoid for $Name {
            type Value = $Value;
            fn identity() -> $Value {
                $identity
            }
            #[inline]
            fn combine(left: &$Value, right: &$Value) -> $Value {
                let combine: fn($Value, $Value) -> $Value = $combine;
                combine(Clone::clone(left), Clone::clone(right))
            }
        }
    };
}

/// Declares updates in one line: `maps!(Name: Map = identity, |earlier, later| composed)`.
///
/// The two maps must have just these names, in either order. The closure takes clones of them, at
/// O(1) for a `Copy` type.
///
/// ```
/// use algo_algebra::{InOrder, Maps, maps};
///
/// maps!(Paint: Option<char> = None, |later, earlier| later.or(earlier));
/// assert_eq!(Paint::compose(InOrder { earlier: &Some('r'), later: &Some('b') }), Some('b'));
/// ```
#[macro_export]
#[doc(alias = "custom lazy map")]
macro_rules! maps {
    ($Name:ident: $Map:ty = $identity:expr, |$a:ident, $b:ident| $composed:expr $(,)?) => {
        #[derive(Clone, Debug)]
        struct $Name;

        impl $crate::Maps for $Name {
            type Map = $Map;
            fn identity_map() -> $Map {
                $identity
            }
            #[inline]
            fn compose(maps: $crate::InOrder<&$Map>) -> $Map {
                let ($a, $b): ($Map, $Map) = (Clone::clone(maps.$a), Clone::clone(maps.$b));
                $composed
            }
        }
    };
}

/// Lets [`Maps`](crate::Maps) act on a monoid: `action!(Maps on M, |map, fold, len| new)`.
///
/// The closure takes clones, at O(1) for `Copy` types, and obeys [`Action`](crate::Action).
#[macro_export]
#[doc(alias = "custom lazy propagation")]
macro_rules! action {
    ($Maps:ident on $M:ty, $apply:expr $(,)?) => {
        impl $crate::Action<$M> for $Maps {
            #[inline]
            fn apply(
                map: &Self::Map,
                fold: &<$M as $crate::Monoid>::Value,
                len: usize,
            ) -> <$M as $crate::Monoid>::Value {
                type Fold = <$M as $crate::Monoid>::Value;
                let apply: fn(Self::Map, Fold, usize) -> Fold = $apply;
                apply(Clone::clone(map), Clone::clone(fold), len)
            }
        }
    };
}
