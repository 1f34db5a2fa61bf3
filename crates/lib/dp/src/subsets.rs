//! Tables indexed by bit masks.
//!
//! Verified by `boj/18719`.
//!
//! ```
//! use algo_algebra::Sum;
//!
//! let mut table = [1, 10, 100, 1000];
//! algo_dp::fold_over_subsets::<Sum<i32>>(&mut table);
//! assert_eq!(table, [1, 11, 101, 1111]);
//! algo_dp::unfold_over_subsets::<Sum<i32>>(&mut table);
//! algo_dp::fold_over_supersets::<Sum<i32>>(&mut table);
//! assert_eq!(table, [1111, 1010, 1100, 1000]);
//! assert!(algo_dp::submasks(0b101).eq([5, 4, 1, 0]));
//! ```

use algo_algebra::{Commutative, Group};

/// Replaces each mask's value with the fold over its submasks, in O(n log n).
///
/// # Panics
/// Unless the length is a power of two.
#[doc(alias = "SOS DP")]
#[doc(alias = "sum over subsets")]
#[doc(alias = "zeta transform")]
#[doc(alias = "부분집합의 합 DP")]
#[track_caller]
pub fn fold_over_subsets<M: Commutative>(table: &mut [M::Value]) {
    for_each_bit(table, |without, with| *with = M::combine(with, without));
}

/// Replaces each mask's value with the fold over the masks that hold it, in O(n log n).
///
/// # Panics
/// Unless the length is a power of two.
#[doc(alias = "sum over supersets")]
#[track_caller]
pub fn fold_over_supersets<M: Commutative>(table: &mut [M::Value]) {
    for_each_bit(table, |without, with| *without = M::combine(without, with));
}

/// Undoes [`fold_over_subsets`], in O(n log n). For supersets, reverse the table before and after.
///
/// # Panics
/// Unless the length is a power of two.
#[doc(alias = "Möbius transform")]
#[doc(alias = "inclusion-exclusion")]
#[doc(alias = "포함 배제")]
#[track_caller]
pub fn unfold_over_subsets<G: Commutative + Group>(table: &mut [G::Value]) {
    for_each_bit(table, |without, with| *with = G::difference(with, without));
}

/// Returns the submasks of `mask`, from itself down to 0, each in O(1).
#[doc(alias = "subset enumeration")]
#[doc(alias = "부분집합 순회")]
pub fn submasks(mask: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(mask), move |part| Some(part.checked_sub(1)? & mask))
}

#[track_caller]
fn for_each_bit<T>(table: &mut [T], step: impl Fn(&mut T, &mut T)) {
    assert!(table.len().is_power_of_two(), "{} is not a power of two", table.len());
    for bit in 0..table.len().ilog2() {
        for block in table.chunks_exact_mut(2 << bit) {
            let (without, with) = block.split_at_mut(1 << bit);
            without.iter_mut().zip(with).for_each(|(x, y)| step(x, y));
        }
    }
}
