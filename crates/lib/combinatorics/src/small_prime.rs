//! Stirling numbers of huge arguments modulo a small prime p.
//!
//! Modulo p, x(x - 1)···(x - p + 1) is x^p - x. So each number is a binomial times one from a table
//! of p² / 2.
//!
//! ```
//! use algo_combinatorics::{StirlingFirstModPrime, StirlingSecondModPrime};
//! use algo_modint::ModInt;
//!
//! assert_eq!(StirlingFirstModPrime::new().get(10, 3), ModInt::<7>::new(-1_172_700));
//! assert_eq!(StirlingSecondModPrime::new().get(10, 3), ModInt::<7>::new(9330));
//! ```

use algo_modint::{Factorials, Modular, Modulus};

/// The signed Stirling numbers of the first kind modulo a prime p: O(p²) to make, O(log n) each.
#[derive(Clone)]
pub struct StirlingFirstModPrime<M: Modulus> {
    factorials: Factorials<Modular<M>>,
    /// s(n, k) for k ≤ n < p.
    rows: Vec<Vec<Modular<M>>>,
}

impl<M: Modulus> StirlingFirstModPrime<M> {
    /// Makes the table.
    pub fn new() -> Self {
        let (p, mut rows) = (M::get() as usize, vec![vec![Modular::new(1)]]);
        for n in 0..p - 1 {
            let (mut next, factor) = ([&[Modular::new(0)], &rows[n][..]].concat(), Modular::new(n));
            next.iter_mut().zip(&rows[n]).for_each(|(x, &y)| *x -= y * factor);
            rows.push(next);
        }
        Self { factorials: Factorials::up_to(p - 1), rows }
    }

    /// Returns s(`n`, `k`).
    pub fn get(&self, n: u64, k: u64) -> Modular<M> {
        let p = u64::from(M::get());
        let (rounds, row) = (n / p, &self.rows[(n % p) as usize]);
        let Some(rest) = k.checked_sub(rounds) else { return Modular::new(0) };
        // Of the factors x^p - x, `high` give their first term.
        let term = |high: u64| {
            let value =
                *row.get((rest - high * (p - 1)) as usize)? * self.factorials.lucas(rounds, high);
            Some(if (rounds ^ high) % 2 == 0 { value } else { -value })
        };
        let most = rest / (p - 1);
        (most.saturating_sub(1)..=most).filter_map(term).sum()
    }
}

impl<M: Modulus> Default for StirlingFirstModPrime<M> {
    fn default() -> Self {
        Self::new()
    }
}

/// The Stirling numbers of the second kind modulo a prime p: O(p²) to make, O(log n) each.
#[derive(Clone)]
pub struct StirlingSecondModPrime<M: Modulus> {
    factorials: Factorials<Modular<M>>,
    /// S(n, k) for k ≤ n < p.
    rows: Vec<Vec<Modular<M>>>,
}

impl<M: Modulus> StirlingSecondModPrime<M> {
    /// Makes the table.
    pub fn new() -> Self {
        let (p, mut rows) = (M::get() as usize, vec![vec![Modular::new(1)]]);
        for n in 0..p - 1 {
            let mut next = [&[Modular::new(0)], &rows[n][..]].concat();
            next.iter_mut()
                .zip(&rows[n])
                .zip(0..)
                .for_each(|((x, &y), k)| *x += y * Modular::raw(k));
            rows.push(next);
        }
        Self { factorials: Factorials::up_to(p - 1), rows }
    }

    /// Returns S(`n`, `k`).
    pub fn get(&self, n: u64, k: u64) -> Modular<M> {
        if k == 0 || k > n {
            return Modular::new(u32::from(n == k));
        }
        // Column k is x^k over the product of 1 - jx for j up to k, and p such factors make
        // 1 - x^(p - 1). The others give a column of the table, which repeats after p - 1 terms.
        let p = u64::from(M::get());
        let (rounds, column, turns, offset) = (k / p, k % p, (n - k) / (p - 1), (n - k) % (p - 1));
        let small = self
            .rows
            .get((column + offset) as usize)
            .map_or(Modular::new(0), |row| row[column as usize]);
        small * self.factorials.lucas(turns + rounds - u64::from(column == 0), turns)
    }
}

impl<M: Modulus> Default for StirlingSecondModPrime<M> {
    fn default() -> Self {
        Self::new()
    }
}
