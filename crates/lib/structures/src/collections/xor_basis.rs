//! All xors of some numbers, as a vector space over two elements.
//!
//! Verified by `boj/11191`.
//!
//! ```
//! let span: algo_structures::XorBasis = [0b110, 0b011, 0b101].into_iter().collect();
//! assert_eq!((span.len(), span.max_xor(0), span.kth(1)), (2, 0b110, Some(0b011)));
//! assert!(span.contains(0) && !span.contains(0b111));
//! ```

/// The xors of all subsets of some `u64`, the empty one too. Each method takes O(64).
#[doc(alias = "linear basis")]
#[doc(alias = "Gaussian elimination over GF(2)")]
#[doc(alias = "선형 기저")]
#[doc(alias = "XOR 기저")]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct XorBasis {
    /// Ascending. Each has a highest bit that no other has.
    vectors: Vec<u64>,
}

impl XorBasis {
    /// Starts with only 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns the dimension: there are 2^len different xors.
    pub fn len(&self) -> usize {
        self.vectors.len()
    }

    /// Returns whether 0 is the only xor.
    pub fn is_empty(&self) -> bool {
        self.vectors.is_empty()
    }

    /// Returns the reduced basis, ascending.
    pub fn vectors(&self) -> &[u64] {
        &self.vectors
    }

    /// Adds `x`. Returns whether it was no xor of those before.
    pub fn insert(&mut self, x: u64) -> bool {
        let new = self.min_xor(x);
        if new != 0 {
            self.vectors.iter_mut().for_each(|vector| *vector = (*vector).min(*vector ^ new));
            self.vectors.insert(self.vectors.partition_point(|&vector| vector < new), new);
        }
        new != 0
    }

    /// Returns whether some subset's xor is `x`.
    pub fn contains(&self, x: u64) -> bool {
        self.min_xor(x) == 0
    }

    /// Returns the least xor of `x` with a subset.
    pub fn min_xor(&self, x: u64) -> u64 {
        self.vectors.iter().fold(x, |least, vector| least.min(least ^ vector))
    }

    /// Returns the greatest xor of `x` with a subset.
    pub fn max_xor(&self, x: u64) -> u64 {
        !self.min_xor(!x)
    }

    /// Returns the xor that has `k` different ones below it, if there are that many.
    pub fn kth(&self, k: u64) -> Option<u64> {
        let chosen = self.vectors.iter().enumerate().filter(|&(bit, _)| k >> bit & 1 == 1);
        (u128::from(k) >> self.len() == 0).then(|| chosen.fold(0, |xor, (_, vector)| xor ^ vector))
    }
}

impl FromIterator<u64> for XorBasis {
    fn from_iter<I: IntoIterator<Item = u64>>(values: I) -> Self {
        let mut basis = Self::new();
        values.into_iter().for_each(|value| _ = basis.insert(value));
        basis
    }
}

impl Extend<u64> for XorBasis {
    fn extend<I: IntoIterator<Item = u64>>(&mut self, values: I) {
        for value in values {
            self.insert(value);
        }
    }
}
