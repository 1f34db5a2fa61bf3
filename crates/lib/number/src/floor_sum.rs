//! Lattice points under a line.

/// Returns the sum of ⌊(a·i + b) / m⌋ over i in `0..n`, in O(log m). It cannot overflow.
///
/// # Panics
/// If `m` is 0.
///
/// ```
/// assert_eq!(algo_number::floor_sum(4, 3, 2, -1), -1 + 0 + 1 + 1);
/// ```
#[track_caller]
pub fn floor_sum(n: u32, m: u32, a: i64, b: i64) -> i128 {
    let pairs = |n: u64| n * n.saturating_sub(1) / 2;
    let whole = |value: i64| i128::from(value.div_euclid(m.into()));
    let mut sum = whole(a) * i128::from(pairs(n.into())) + whole(b) * i128::from(n);
    let (mut a, mut b) = (a.rem_euclid(m.into()) as u64, b.rem_euclid(m.into()) as u64);
    let (mut n, mut m) = (u64::from(n), u64::from(m));
    while a * n + b >= m {
        // Count the same points row by row: the line's slope turns from a / m into m / a.
        let top = a * n + b;
        (n, b, m, a) = (top / m, top % m, a, m);
        sum += i128::from(a / m * pairs(n) + b / m * n);
        (a, b) = (a % m, b % m);
    }
    sum
}
