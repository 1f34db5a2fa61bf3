//! Factorials, and the counts that are made of them.
//!
//! ```
//! let table = algo_modint::Factorials::<algo_modint::Mod998244353>::up_to(10);
//! assert_eq!((table.permutations(5, 2).val(), table.catalan(5).val()), (20, 42));
//! ```

use crate::{Modular, Modulus};
use algo_algebra::large_vec;

/// The factorials up to a limit, with their inverses. Every query takes O(1), and panics if its
/// `n` is past the limit.
///
/// `T` is a modular integer's type, such as `Mod998244353`.
///
/// ```
/// use algo_modint::{Factorials, Mod998244353};
///
/// let table = Factorials::up_to(10);
/// assert_eq!(table.binomial(10, 3), Mod998244353::new(120));
/// ```
#[doc(alias = "binomial")]
#[doc(alias = "nCr")]
#[doc(alias = "combination")]
#[doc(alias = "이항 계수")]
#[doc(alias = "조합")]
#[doc(alias = "Lucas")]
#[doc(alias = "Catalan")]
#[doc(alias = "nPr")]
#[doc(alias = "뤼카 정리")]
#[doc(alias = "카탈란 수")]
#[doc(alias = "순열")]
#[doc(alias = "중복 조합")]
#[derive(Clone, Debug)]
pub struct Factorials<T> {
    factorials: Vec<T>,
    inverses: Vec<T>,
}

impl<M: Modulus> Factorials<Modular<M>> {
    /// Makes the table from 0! to `limit`!, in O(limit).
    ///
    /// # Panics
    /// If the modulus has a prime factor that is at most `limit`.
    #[doc(alias = "new")]
    #[track_caller]
    pub fn up_to(limit: usize) -> Self {
        // Two steps at a time, so that a product need not wait for the one before it.
        let pair = |n: usize| Modular::new(n as u64 * (n as u64 - 1));
        let [mut factorials, mut inverses] = [(); 2].map(|()| large_vec(limit + 1));
        factorials.resize(limit + 1, Modular::new(1));
        for n in 2..=limit {
            factorials[n] = factorials[n - 2] * pair(n);
        }
        let last =
            factorials[limit].checked_inv().expect("the modulus has a factor within the limit");
        inverses.resize(limit + 1, last);
        inverses[limit.saturating_sub(1)] *= limit.max(1);
        for n in (2..=limit).rev() {
            inverses[n - 2] = inverses[n] * pair(n);
        }
        Self { factorials, inverses }
    }

    /// Returns n!.
    #[track_caller]
    pub fn factorial(&self, n: usize) -> Modular<M> {
        self.factorials[n]
    }

    /// Returns 1 / n!.
    #[track_caller]
    pub fn inverse_factorial(&self, n: usize) -> Modular<M> {
        self.inverses[n]
    }

    /// Returns the number of ways to choose `k` things out of `n`, which is 0 if `k > n`.
    #[doc(alias = "choose")]
    #[track_caller]
    pub fn binomial(&self, n: usize, k: usize) -> Modular<M> {
        let all = self.factorials[n];
        if k > n { Modular::default() } else { all * self.inverses[k] * self.inverses[n - k] }
    }

    /// Returns the number of ways to line up `k` things out of `n`, which is 0 if `k > n`.
    #[track_caller]
    pub fn permutations(&self, n: usize, k: usize) -> Modular<M> {
        let all = self.factorials[n];
        if k > n { Modular::default() } else { all * self.inverses[n - k] }
    }

    /// Returns the number of ways to choose `k` things of `kinds` kinds, with repeats. The table
    /// must reach `kinds + k - 1`.
    #[track_caller]
    pub fn multisets(&self, kinds: usize, k: usize) -> Modular<M> {
        if k == 0 { Modular::new(1) } else { self.binomial(kinds + k - 1, k) }
    }

    /// Returns the number of balanced strings of `n` pairs of brackets. The table must reach 2n.
    #[track_caller]
    pub fn catalan(&self, n: usize) -> Modular<M> {
        self.binomial(2 * n, n) - self.binomial(2 * n, n + 1)
    }

    /// Returns the binomial of any `n` and `k` by Lucas's theorem, in O(log n). The modulus must be
    /// a prime p, and the table must reach p - 1.
    #[track_caller]
    pub fn lucas(&self, mut n: u64, mut k: u64) -> Modular<M> {
        let (prime, mut ways) = (u64::from(M::get()), Modular::new(1));
        while k > 0 {
            ways *= self.binomial((n % prime) as usize, (k % prime) as usize);
            (n, k) = (n / prime, k / prime);
        }
        ways
    }
}
