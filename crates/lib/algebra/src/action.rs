//! Updates of a whole range, and the common ones. Each operation takes O(1).
//!
//! Verified by `library-checker/deque_operate_all_composite`.
//!
//! ```
//! use algo_algebra::{Affine, Monoid};
//!
//! let double_then_add_one = Affine::<i32>::combine(&(2, 0), &(1, 1));
//! assert_eq!(Affine::evaluate(&double_then_add_one, 10), 21);
//! ```

use crate::{Bounded, Commutative, Max, Min, Monoid, Ring, Sum};
use std::marker::PhantomData;

/// Two maps in the order in which they are applied. They have names, not places, because libraries
/// disagree on which comes first.
#[derive(Clone, Copy, Debug)]
pub struct InOrder<T> {
    /// The map that is applied first.
    pub earlier: T,
    /// The map that is applied to its result.
    pub later: T,
}

/// Updates that can be composed, each in O(1). Every [`Commutative`] monoid is one; declare others
/// with [`maps!`](crate::maps).
#[doc(alias = "MapMonoid")]
#[doc(alias = "composition")]
pub trait Maps {
    /// What describes an update.
    type Map: Clone;

    /// Returns the map that changes nothing.
    fn identity_map() -> Self::Map;

    /// Returns the map that applies `maps.earlier`, and then `maps.later`.
    fn compose(maps: InOrder<&Self::Map>) -> Self::Map;
}

impl<M: Commutative> Maps for M {
    type Map = M::Value;
    #[inline]
    fn identity_map() -> M::Value {
        M::identity()
    }
    #[inline]
    fn compose(maps: InOrder<&M::Value>) -> M::Value {
        M::combine(maps.earlier, maps.later)
    }
}

/// [`Maps`] that can be applied to a fold of `M` without seeing the values in it.
pub trait Action<M: Monoid>: Maps {
    /// Given the `fold` of `len` values, at least one, returns their fold once `map` is applied to
    /// each of them. The identity map must return `fold` as it is, whatever `len` is.
    fn apply(map: &Self::Map, fold: &M::Value, len: usize) -> M::Value;

    /// Returns whether `M`'s identity is an infinity that no map changes.
    #[inline]
    fn identity_is_infinite() -> bool {
        false
    }
}

/// Adds a number to each value. It acts on [`Sum`], [`Min`] and [`Max`]; the identity of the last
/// two stands for an infinity, and stays as it is. An unsigned 0 is a number like any other.
///
/// Where a number would be mistaken for that infinity, it panics: if a signed sum lands on it, or
/// if an `i8` or `i16`, whose limits are everyday numbers, is moved back from it.
#[derive(Clone, Debug)]
pub struct Add<T>(PhantomData<T>);

impl<T: Ring> Monoid for Add<T> {
    type Value = T;
    #[inline]
    fn identity() -> T {
        T::zero()
    }
    #[inline]
    fn combine(first: &T, second: &T) -> T {
        *first + *second
    }
}

impl<T: Ring> Commutative for Add<T> {}

impl<T: Ring> Action<Sum<T>> for Add<T> {
    #[inline]
    fn apply(map: &T, sum: &T, len: usize) -> T {
        *sum + *map * T::from_count(len)
    }
}

/// `Some(x)` sets each value to `x`, and `None` leaves it. It acts on [`Sum`], [`Min`] and [`Max`].
#[derive(Clone, Debug)]
pub struct Assign<T>(PhantomData<T>);

impl<T: Copy> Monoid for Assign<T> {
    type Value = Option<T>;
    #[inline]
    fn identity() -> Option<T> {
        None
    }
    #[inline]
    fn combine(first: &Option<T>, second: &Option<T>) -> Option<T> {
        second.or(*first)
    }
}

impl<T: Ring> Action<Sum<T>> for Assign<T> {
    #[inline]
    fn apply(map: &Option<T>, sum: &T, len: usize) -> T {
        map.map_or(*sum, |value| value * T::from_count(len))
    }
}

/// The maps `x -> a * x + b`, as pairs `(a, b)`, under composition. It acts on [`Sum`], and on [`Min`]
/// and [`Max`] if `a >= 0`: there `(0, x)` assigns and `(1, x)` adds, with infinities as under [`Add`].
#[doc(alias = "linear function")]
#[doc(alias = "일차 함수")]
#[derive(Clone, Debug)]
pub struct Affine<T>(PhantomData<T>);

impl<T: Ring> Affine<T> {
    /// Returns `a * x + b`.
    #[inline]
    pub fn evaluate(&(a, b): &(T, T), x: T) -> T {
        a * x + b
    }
}

impl<T: Ring> Monoid for Affine<T> {
    type Value = (T, T);
    #[inline]
    fn identity() -> (T, T) {
        (T::one(), T::zero())
    }
    #[inline]
    fn combine(&(a, b): &(T, T), &(c, d): &(T, T)) -> (T, T) {
        (c * a, d.plus_products((c, b), (T::zero(), T::zero())))
    }
}

impl<T: Ring> Action<Sum<T>> for Affine<T> {
    #[inline]
    fn apply(&(a, b): &(T, T), sum: &T, len: usize) -> T {
        T::zero().plus_products((a, *sum), (b, T::from_count(len)))
    }
}

/// A monoid of maps combines the earlier with the later.
macro_rules! maps_by_monoid {
    ($Maps:ident: $Bound:ident) => {
        impl<T: $Bound> Maps for $Maps<T> {
            type Map = <Self as Monoid>::Value;
            #[inline]
            fn identity_map() -> Self::Map {
                Self::identity()
            }
            #[inline]
            fn compose(maps: InOrder<&Self::Map>) -> Self::Map {
                Self::combine(maps.earlier, maps.later)
            }
        }
    };
}
maps_by_monoid!(Assign: Copy);
maps_by_monoid!(Affine: Ring);

/// [`Min`] and [`Max`], on which maps act alike.
pub trait Extreme: Monoid {}
impl<T: Bounded> Extreme for Min<T> {}
impl<T: Bounded> Extreme for Max<T> {}

impl<T: Ring + Bounded, M: Extreme<Value = T>> Action<M> for Add<T> {
    #[inline]
    #[track_caller]
    fn apply(&amount: &T, &extreme: &T, _: usize) -> T {
        match infinity::<T, M>() {
            Some(infinity) => add_unless_infinite(extreme, amount, infinity),
            None => extreme + amount,
        }
    }
    fn identity_is_infinite() -> bool {
        infinity::<T, M>().is_some()
    }
}

impl<T: Copy, M: Extreme<Value = T>> Action<M> for Assign<T> {
    #[inline]
    fn apply(map: &Option<T>, extreme: &T, _: usize) -> T {
        map.unwrap_or(*extreme)
    }
}

impl<T: Ring + Bounded, M: Extreme<Value = T>> Action<M> for Affine<T> {
    #[inline]
    #[track_caller]
    fn apply(&(a, b): &(T, T), &extreme: &T, _: usize) -> T {
        let infinity = infinity::<T, M>();
        assert!(
            a >= T::zero(),
            "a negative factor swaps Min and Max: keep both in a monoid of your own"
        );
        assert!(Some(b) != infinity, "Affine cannot assign an infinity: use a large number");
        let stays = Some(extreme) == infinity && a != T::zero();
        let scaled = if stays { extreme } else { a * extreme };
        <Add<T> as Action<M>>::apply(&b, &scaled, 1)
    }
    fn identity_is_infinite() -> bool {
        infinity::<T, M>().is_some()
    }
}

/// Returns the identity of `Min` or `Max`, unless that is an unsigned 0.
#[inline]
fn infinity<T: Ring, M: Monoid<Value = T>>() -> Option<T> {
    Some(M::identity()).filter(|&identity| identity != T::zero())
}

#[inline]
#[track_caller]
fn add_unless_infinite<T: Ring + Bounded>(value: T, amount: T, infinity: T) -> T {
    let sum = if value == infinity { value } else { value + amount };
    let zero = T::zero();
    let mistaken = if std::mem::size_of::<T>() <= 2 {
        value == infinity && amount != zero && (amount < zero) != (infinity < zero)
    } else {
        sum == infinity && value != infinity && amount != infinity && T::LEAST < zero
    };
    assert!(!mistaken, "under Add the type's limit stands for an infinity: use a wider type");
    sum
}

/// The action that does nothing, in O(1), for a structure that is only folded.
#[derive(Clone, Debug)]
pub struct NoAction;

impl Monoid for NoAction {
    type Value = ();
    fn identity() {}
    fn combine(_: &(), _: &()) {}
}

impl<M: Monoid> Action<M> for NoAction {
    #[inline]
    fn apply(_: &(), fold: &M::Value, _: usize) -> M::Value {
        fold.clone()
    }
}

impl Commutative for NoAction {}
