//! The travelling salesman, by a table over sets of cities.
//!
//! Verified by `boj/2098`.

use algo_algebra::{Bounded, Zero};
use std::ops::Add;

/// Returns the cost and the order, from city 0, of a cheapest round trip through all `n` cities, if
/// there is one, in O(2^n n²). `road(from, to)` is a cost, or `None` for no road.
///
/// ```
/// let road = |from: usize, to: usize| Some(if to == (from + 2) % 3 { 1 } else { 5 });
/// assert_eq!(algo_dp::shortest_tour(3, road), Some((3, vec![0, 2, 1])));
/// ```
///
/// # Panics
/// If `n` is more than 25.
#[doc(alias = "TSP")]
#[doc(alias = "Held-Karp")]
#[doc(alias = "bitmask DP")]
#[doc(alias = "Hamiltonian cycle")]
#[doc(alias = "외판원 순회")]
#[doc(alias = "비트마스크 DP")]
#[track_caller]
pub fn shortest_tour<T: Bounded + Zero + Add<Output = T>>(
    n: usize,
    road: impl Fn(usize, usize) -> Option<T>,
) -> Option<(T, Vec<usize>)> {
    assert!(n <= 25, "{n} cities are too many");
    if n <= 1 {
        return Some((T::zero(), (0..n).collect()));
    }
    // `onward[left * n + city]` visits the cities of the mask `left`, whose bit i is city i + 1.
    let mut onward: Vec<T> = (0..n)
        .map(|city| if city == 0 { None } else { road(city, 0) }.unwrap_or(T::GREATEST))
        .collect();
    let best_step = |onward: &[T], left: usize, city: usize| {
        let mut best = (T::GREATEST, 0);
        for next in (1..n).filter(|&next| left >> (next - 1) & 1 == 1 && next != city) {
            let rest = onward[(left ^ 1 << (next - 1)) * n + next];
            match road(city, next) {
                Some(cost) if rest != T::GREATEST && cost + rest < best.0 => {
                    best = (cost + rest, next)
                }
                _ => {}
            }
        }
        best
    };
    let mut left = (1 << (n - 1)) - 1;
    for state in n..(left + 1) * n {
        onward.push(best_step(&onward, state / n, state % n).0);
    }
    let (cost, mut order) = (Some(onward[left * n]).filter(|&cost| cost != T::GREATEST)?, vec![0]);
    while left != 0 {
        let next = best_step(&onward, left, order[order.len() - 1]).1;
        order.push(next);
        left ^= 1 << (next - 1);
    }
    Some((cost, order))
}
