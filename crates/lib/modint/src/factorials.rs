//! Factorials, and the counts that are made of them.

use crate::{Modular, Modulus};

/// The factorials up to a limit, with their inverses. Every query takes O(1), and panics if its
/// `n` is past the limit.
///
/// ```
/// use algo_modint::{Factorials, Mod998244353};
///
/// let table = Factorials::up_to(10);
/// assert_eq!(table.binomial(10, 3), Mod998244353::new(120));
/// ```
#[derive(Clone, Debug)]
pub struct Factorials<M> {
    factorials: Vec<Modular<M>>,
    inverses: Vec<Modular<M>>,
}

impl<M: Modulus> Factorials<M> {
    /// Makes the table from 0! to `limit`!, in O(limit).
    ///
    /// # Panics
    /// If the modulus has a prime factor that is at most `limit`.
    pub fn up_to(limit: usize) -> Self {
        let mut factorials = vec![Modular::new(1); limit + 1];
        for n in 1..=limit {
            factorials[n] = factorials[n - 1] * n;
        }
        let last = factorials[limit].inverse().expect("the modulus has a factor within the limit");
        let mut inverses = vec![last; limit + 1];
        for n in (1..=limit).rev() {
            inverses[n - 1] = inverses[n] * n;
        }
        Self { factorials, inverses }
    }

    /// Returns n!.
    pub fn factorial(&self, n: usize) -> Modular<M> {
        self.factorials[n]
    }

    /// Returns 1 / n!.
    pub fn inverse_factorial(&self, n: usize) -> Modular<M> {
        self.inverses[n]
    }

    /// Returns the number of ways to choose `k` things out of `n`, which is 0 if `k > n`.
    pub fn binomial(&self, n: usize, k: usize) -> Modular<M> {
        let all = self.factorials[n];
        if k > n { Modular::default() } else { all * self.inverses[k] * self.inverses[n - k] }
    }
}
