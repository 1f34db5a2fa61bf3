//! The Levenshtein distance.

/// Returns the fewest insertions, deletions and replacements of one item that turn `a` into `b`, in
/// O(nm) time and O(m) memory.
///
/// ```
/// assert_eq!(algo_dp::edit_distance(b"stone", b"atoned"), 2);
/// ```
#[doc(alias = "Levenshtein")]
#[doc(alias = "편집 거리")]
pub fn edit_distance<T: PartialEq>(
    a: &(impl AsRef<[T]> + ?Sized),
    b: &(impl AsRef<[T]> + ?Sized),
) -> usize {
    let (a, b) = (a.as_ref(), b.as_ref());
    // `row[j]` is the distance from the part of `a` seen so far to `b[..j]`.
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for x in a {
        let mut diagonal = row[0];
        row[0] += 1;
        for (j, y) in b.iter().enumerate() {
            let paired = diagonal + usize::from(x != y);
            diagonal = row[j + 1];
            row[j + 1] = paired.min(row[j].min(row[j + 1]) + 1);
        }
    }
    row[b.len()]
}
