//! Polynomial hashes of substrings.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::ops::RangeBounds;
use std::sync::OnceLock;

const PRIME: u64 = (1 << 61) - 1;

/// Returns a·b + c modulo `PRIME`, for arguments up to `PRIME`.
fn multiply_add(a: u64, b: u64, c: u64) -> u64 {
    let wide = u128::from(a) * u128::from(b) + u128::from(c);
    ((wide >> 61) as u64 + (wide as u64 & PRIME)) % PRIME
}

/// Drawn once a run, so that no input can be made against it.
fn base() -> u64 {
    static BASE: OnceLock<u64> = OnceLock::new();
    *BASE.get_or_init(|| 2 + RandomState::new().build_hasher().finish() % (PRIME - 3))
}

/// A string's hash. Equal strings have equal fingerprints within one run of the program; two
/// others of length at most n do with a chance of about n / 2^61. The order is arbitrary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint {
    hash: u64,
    /// The base to the power of the string's length.
    shift: u64,
}

impl Fingerprint {
    /// Returns the fingerprint of this string followed by `next`, in O(1).
    pub fn concat(self, next: Self) -> Self {
        let hash = multiply_add(self.hash, next.shift, next.hash);
        Self { hash, shift: multiply_add(self.shift, next.shift, 0) }
    }
}

/// The [`Fingerprint`] of any substring of one text. Those of different texts can be compared.
///
/// ```
/// use algo_string::RollingHash;
///
/// let (banana, ana) = (RollingHash::new(b"banana"), RollingHash::new(b"ana"));
/// assert_eq!(banana.fingerprint(1..4), ana.fingerprint(..));
/// assert_ne!(banana.fingerprint(0..3), ana.fingerprint(..));
/// ```
#[doc(alias = "Rabin-Karp")]
#[doc(alias = "라빈-카프")]
#[doc(alias = "해싱")]
#[derive(Clone, Debug)]
pub struct RollingHash {
    prefixes: Vec<Fingerprint>,
}

impl RollingHash {
    /// Hashes every prefix of `text`, in O(n).
    pub fn new<T: Copy + Into<u32>>(text: &(impl AsRef<[T]> + ?Sized)) -> Self {
        let text = text.as_ref();
        let shift = base();
        let mut prefixes = vec![Fingerprint { hash: 0, shift: 1 }; text.len() + 1];
        for (i, &symbol) in text.iter().enumerate() {
            let hash = u64::from(symbol.into());
            prefixes[i + 1] = prefixes[i].concat(Fingerprint { hash, shift });
        }
        Self { prefixes }
    }

    /// Counts the symbols of the text, in O(1).
    pub fn len(&self) -> usize {
        self.prefixes.len() - 1
    }

    /// Returns whether the text is empty, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the fingerprint of `text[range]`, in O(1).
    ///
    /// # Panics
    /// If `range` reaches past the text.
    #[doc(alias = "get")]
    #[doc(alias = "hash")]
    #[track_caller]
    pub fn fingerprint(&self, range: impl RangeBounds<usize>) -> Fingerprint {
        let range = algo_range::resolve(range, self.prefixes.len() - 1);
        let shift = self.prefixes[range.len()].shift;
        let (before, whole) = (self.prefixes[range.start].hash, self.prefixes[range.end].hash);
        Fingerprint { hash: multiply_add(PRIME - before, shift, whole), shift }
    }
}
