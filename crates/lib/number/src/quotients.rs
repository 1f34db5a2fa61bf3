//! The few values that n / i takes, and tables over them.

use crate::floor_root;
use algo_algebra::Ring;

/// Returns the distinct values of `n` / i, rounded down, for i from 1 to n, ascending, in O(√n).
///
/// ```
/// assert!(algo_number::quotients(10).eq([1, 2, 3, 5, 10]));
/// ```
#[doc(alias = "harmonic lemma")]
#[doc(alias = "floor division blocks")]
#[doc(alias = "조화수열")]
pub fn quotients(n: u64) -> impl ExactSizeIterator<Item = u64> {
    let root = floor_root(n, 2);
    let len = root + n / (root + 1);
    let at = move |i: u64| if i < root { i + 1 } else { n / (len - i) };
    (0..usize::try_from(len).expect("too many quotients")).map(move |i| at(i as u64))
}

/// The prefix sums f(1) + ... + f(v) of an arithmetic function, at each of the [`quotients`] v of
/// some n. That is all that Dirichlet products and sums over primes up to n need, in O(√n) memory.
///
/// ```
/// use algo_number::QuotientSums;
///
/// let ones = QuotientSums::from_fn(100, |v| v as i64);
/// let identity = QuotientSums::from_fn(100, |v| (v * (v + 1) / 2) as i64);
/// // The numbers of divisors, and Euler's totients.
/// assert_eq!(ones.product(&ones).at(100), 482);
/// assert_eq!(identity.quotient(&ones).at(100), 3044);
/// ```
#[doc(alias = "Dirichlet prefix sums")]
#[doc(alias = "Du sieve")]
#[doc(alias = "xudyh sieve")]
#[doc(alias = "Mertens trick")]
#[doc(alias = "메르텐스")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuotientSums<T> {
    pub(crate) n: u64,
    /// At v, from 0 to √n.
    pub(crate) small: Vec<T>,
    /// At n / i, for each i from 1 that gives more than √n. The first place is not used.
    pub(crate) large: Vec<T>,
}

impl<T: Ring> QuotientSums<T> {
    /// Makes the table from `sum_to(v)`, which is asked for each quotient in rising order, in O(√n).
    ///
    /// # Panics
    /// Unless `n` is from 1 to 2^53.
    #[track_caller]
    pub fn from_fn(n: u64, sum_to: impl FnMut(u64) -> T) -> Self {
        assert!((1..=1 << 53).contains(&n), "{n} is not from 1 to 2^53");
        let mut small: Vec<T> = [T::zero()].into_iter().chain(quotients(n).map(sum_to)).collect();
        let mut large = small.split_off(floor_root(n, 2) as usize + 1);
        large.push(T::zero());
        large.reverse();
        Self { n, small, large }
    }

    /// Returns the sum up to `v`, in O(1).
    ///
    /// # Panics
    /// Unless `v` is 0 or one of the quotients.
    #[track_caller]
    pub fn at(&self, v: u64) -> T {
        if v < self.small.len() as u64 {
            return self.small[v as usize];
        }
        assert!(v <= self.n && self.n / (self.n / v) == v, "{v} is no quotient of {}", self.n);
        self.large[(self.n / v) as usize]
    }

    /// Returns the sums at all the quotients, in rising order, in O(√n).
    pub fn sums(&self) -> impl Iterator<Item = T> + '_ {
        self.small[1..].iter().chain(self.large[1..].iter().rev()).copied()
    }

    /// The sum up to n / `i`.
    #[inline]
    pub(crate) fn over(&self, i: usize) -> T {
        match self.large.get(i) {
            Some(&sum) => sum,
            None => self.small[divide(self.n, i)],
        }
    }
}

/// `n` / `by`, which floats give faster, and exactly for n up to 2^53.
#[inline]
pub(crate) fn divide(n: u64, by: usize) -> usize {
    (n as i64 as f64 / by as i64 as f64) as i64 as usize
}
