//! Pairs and triples of monoids, which fold each part by itself.

use crate::{Action, Add, Affine, Assign, Commutative, Group, Monoid};

macro_rules! tuple_monoid {
    ($($M:ident $part:tt),+) => {
        impl<$($M: Monoid),+> Monoid for ($($M),+) {
            type Value = ($($M::Value),+);
            #[inline]
            fn identity() -> Self::Value {
                ($($M::identity()),+)
            }
            #[inline]
            fn combine(left: &Self::Value, right: &Self::Value) -> Self::Value {
                ($($M::combine(&left.$part, &right.$part)),+)
            }
            #[inline]
            fn accumulate(left: &Self::Value, right: &Self::Value) -> Self::Value {
                ($($M::accumulate(&left.$part, &right.$part)),+)
            }
        }

        impl<$($M: Commutative),+> Commutative for ($($M),+) {}

        impl<$($M: Group),+> Group for ($($M),+) {
            #[inline]
            fn inverse(value: &Self::Value) -> Self::Value {
                ($($M::inverse(&value.$part)),+)
            }
            #[inline]
            fn difference(whole: &Self::Value, prefix: &Self::Value) -> Self::Value {
                ($($M::difference(&whole.$part, &prefix.$part)),+)
            }
        }
    };
}
tuple_monoid!(A 0, B 1);
tuple_monoid!(A 0, B 1, C 2);

macro_rules! tuple_action {
    ($Map:ident: $($M:ident $part:tt),+) => {
        impl<T, $($M: Monoid),+> Action<($($M),+)> for $Map<T>
        where
            $(Self: Action<$M>),+
        {
            #[inline]
            #[track_caller]
            fn apply(map: &Self::Map, fold: &($($M::Value),+), len: usize) -> ($($M::Value),+) {
                ($(<Self as Action<$M>>::apply(map, &fold.$part, len)),+)
            }
            fn identity_is_infinite() -> bool {
                $(<Self as Action<$M>>::identity_is_infinite())||+
            }
        }
    };
}
tuple_action!(Add: A 0, B 1);
tuple_action!(Add: A 0, B 1, C 2);
tuple_action!(Assign: A 0, B 1);
tuple_action!(Assign: A 0, B 1, C 2);
tuple_action!(Affine: A 0, B 1);
