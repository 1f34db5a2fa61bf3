//! Ranges of indices, resolved and checked in one place.
//!
//! ```
//! assert_eq!(algo_range::resolve(2.., 5), 2..5);
//! assert_eq!(algo_range::resolve(..=3, 5), 0..4);
//! ```
#![warn(missing_docs)]

use std::ops::{Bound, Range, RangeBounds};

/// Returns `range` as a half-open range within `0..len`, in O(1). It may be empty.
///
/// # Panics
/// If `range` starts after its end or reaches past `len`.
#[inline]
#[track_caller]
pub fn resolve(range: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    let too_far = "a range reaches past usize::MAX";
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&start) => start.checked_add(1).expect(too_far),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&end) => end.checked_add(1).expect(too_far),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    if start > end || end > len {
        // A message borrows what it shows. Copies let the originals stay in registers.
        let (range, len) = (start..end, len);
        panic!("range {range:?} is not within 0..{len}");
    }
    start..end
}
