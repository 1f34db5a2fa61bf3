//! Whole rows and columns of the Stirling numbers.
//!
//! s(n, k), of the first kind, counts the permutations of n things with k cycles, with the sign of
//! (-1)^(n - k). S(n, k), of the second kind, counts the partitions of n things into k sets.
//!
//! ```
//! use algo_combinatorics::*;
//! use algo_modint::Mod998244353 as Mint;
//!
//! assert_eq!(stirling_first_row(3), [0, 2, -3, 1].map(Mint::new));
//! assert_eq!(stirling_first_column(2, 5), [0, 0, 1, -3, 11].map(Mint::new));
//! assert_eq!(stirling_second_row(3), [0, 1, 3, 1].map(Mint::new));
//! assert_eq!(stirling_second_column(2, 5), [0, 0, 1, 3, 7].map(Mint::new));
//! ```

use algo_convolution::convolution;
use algo_modint::{Factorials, Modular, Modulus};
use algo_poly::{pow_series, power_table, taylor_shift};

/// Returns s(n, k) for k from 0 to `n`, the coefficients of x(x - 1)···(x - n + 1), in O(n log n).
#[doc(alias = "Stirling numbers of the first kind")]
#[doc(alias = "falling factorial")]
#[doc(alias = "제1종 스털링 수")]
pub fn stirling_first_row<M: Modulus>(n: usize) -> Vec<Modular<M>> {
    if n == 0 {
        return vec![Modular::new(1)];
    }
    let half = stirling_first_row(n / 2);
    let even = convolution(taylor_shift(&half, -Modular::new(n / 2)), half);
    if n % 2 == 0 { even } else { convolution(even, [-Modular::new(n - 1), Modular::new(1)]) }
}

/// Returns s(n, `k`) for n below `len`, in O(len log len).
pub fn stirling_first_column<M: Modulus>(k: usize, len: usize) -> Vec<Modular<M>> {
    column(k, len, |size, table| {
        let cycles = table.factorial(size - 1);
        if size % 2 == 1 { cycles } else { -cycles }
    })
}

/// Returns S(n, k) for k from 0 to `n`, in O(n log n).
#[doc(alias = "Stirling numbers of the second kind")]
#[doc(alias = "surjections")]
#[doc(alias = "제2종 스털링 수")]
pub fn stirling_second_row<M: Modulus>(n: usize) -> Vec<Modular<M>> {
    // Inclusion and exclusion, over the sets that stay empty.
    let table = Factorials::<Modular<M>>::up_to(n);
    let maps = power_table(n as u64, n + 1)
        .into_iter()
        .enumerate()
        .map(|(i, x)| x * table.inverse_factorial(i));
    let empty = (0..=n)
        .map(|i| if i % 2 == 0 { table.inverse_factorial(i) } else { -table.inverse_factorial(i) });
    convolution(maps, empty)[..=n].to_vec()
}

/// Returns S(n, `k`) for n below `len`, in O(len log len).
pub fn stirling_second_column<M: Modulus>(k: usize, len: usize) -> Vec<Modular<M>> {
    column(k, len, |_, _| Modular::new(1))
}

/// The ways to split n things into `k` groups, where a group has `ways(size)` forms.
fn column<M: Modulus>(
    k: usize,
    len: usize,
    ways: impl Fn(usize, &Factorials<Modular<M>>) -> Modular<M>,
) -> Vec<Modular<M>> {
    let table = Factorials::up_to(len);
    let mut group = vec![Modular::new(0)];
    group.extend((1..len).map(|size| ways(size, &table) * table.inverse_factorial(size)));
    let orders = table.inverse_factorial(k.min(len));
    let counts = pow_series(&group, k as u64, len).into_iter().enumerate();
    counts.map(|(n, x)| x * table.factorial(n) * orders).collect()
}
