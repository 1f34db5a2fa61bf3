//! The least remainder along an arithmetic progression.

/// Returns the least of (a·x + b) mod m over x below `n`, in O(log m).
///
/// # Panics
/// If `n` or `m` is 0.
///
/// ```
/// // 5, 9, 3, 7
/// assert_eq!(algo_number::min_of_mod(4, 10, 4, 5), 3);
/// ```
#[doc(alias = "min of mod of linear")]
#[doc(alias = "나머지의 최솟값")]
#[track_caller]
pub fn min_of_mod(n: u32, m: u32, a: u32, b: u32) -> u32 {
    assert!(n > 0, "there is no x below 0");
    let [mut n, mut m, mut a, mut b] = [n, m, a % m, b % m].map(u64::from);
    let mut least = b;
    loop {
        // A long step is a short one, taken from the other end.
        if 2 * a > m {
            (a, b) = (m - a, (a * (n - 1) + b) % m);
        }
        least = least.min(b);
        // Only a value right after a wrap can be lower, and those form a progression modulo a.
        n = (a * (n - 1) + b) / m;
        if n == 0 {
            return least as u32;
        }
        let step = (a - m % a) % a;
        (m, a, b) = (a, step, (b + step) % a);
    }
}
