//! Gaussian binomials: the numbers of subspaces of a space over a field of q elements.

use algo_modint::{Factorials, Modular, Modulus};

/// The q-binomial coefficients up to a limit: O(limit) to make, O(1) each.
///
/// ```
/// use algo_modint::Mod998244353 as Mint;
///
/// assert_eq!(algo_combinatorics::QBinomials::up_to(10, Mint::new(2)).get(4, 2), Mint::new(35));
/// ```
#[doc(alias = "Gaussian binomial")]
#[doc(alias = "q-analog")]
#[doc(alias = "q-Lucas")]
#[doc(alias = "q-이항 계수")]
#[derive(Clone)]
pub struct QBinomials<M: Modulus> {
    limit: usize,
    /// The q-factorials, for as long as they are not 0, and their inverses.
    products: Vec<Modular<M>>,
    inverses: Vec<Modular<M>>,
    /// For how often an argument holds the length of those.
    factorials: Factorials<Modular<M>>,
}

impl<M: Modulus> QBinomials<M> {
    /// Makes the table for n up to `limit`.
    pub fn up_to(limit: usize, q: Modular<M>) -> Self {
        let (one, mut number) = (Modular::new(1), Modular::new(1));
        let mut products = vec![one];
        // For now, the q-numbers 1 + q + ... + q^n.
        let mut inverses = Vec::new();
        while products.len() <= limit && number.val() != 0 {
            products.push(products[products.len() - 1] * number);
            inverses.push(number);
            number = number * q + one;
        }
        inverses.push(one / products[products.len() - 1]);
        for n in (1..inverses.len()).rev() {
            inverses[n - 1] = inverses[n - 1] * inverses[n];
        }
        Self { limit, factorials: Factorials::up_to(limit / products.len()), products, inverses }
    }

    /// Returns the coefficient of `n` over `k`, which is 0 if k is more than n.
    ///
    /// # Panics
    /// If `n` is above the limit.
    #[track_caller]
    pub fn get(&self, n: usize, k: usize) -> Modular<M> {
        assert!(n <= self.limit, "{n} is above the limit of {}", self.limit);
        let period = self.products.len();
        let (n_rest, k_rest) = (n % period, k % period);
        if k > n || k_rest > n_rest {
            return Modular::new(0);
        }
        let rest = self.products[n_rest] * self.inverses[k_rest] * self.inverses[n_rest - k_rest];
        rest * self.factorials.binomial(n / period, k / period)
    }
}
