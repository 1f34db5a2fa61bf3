//! The integer types that can be drawn from a range.

/// A primitive integer, for [`Random::range`](crate::Random::range).
pub trait Uniform: Copy {
    /// The rank of the type's largest value.
    const LAST_RANK: u128;

    /// How many values of the type are smaller than this one, in O(1).
    fn rank(self) -> u128;

    /// The value with that rank, in O(1).
    fn from_rank(rank: u128) -> Self;
}

macro_rules! uniform {
    ($($type:ty)*) => {$(
        impl Uniform for $type {
            const LAST_RANK: u128 = u128::MAX >> (128 - <$type>::BITS);

            fn rank(self) -> u128 {
                (self as u128).wrapping_sub(<$type>::MIN as u128)
            }

            fn from_rank(rank: u128) -> Self {
                rank.wrapping_add(<$type>::MIN as u128) as $type
            }
        }
    )*};
}

uniform!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
