//! A row of bits that is combined and shifted 64 at a time.
//!
//! ```
//! // The sums of the subsets of {2, 5}:
//! let mut sums = algo_structures::BitSet::new(10);
//! sums.set(0, true);
//! for weight in [2, 5] {
//!     sums |= &sums << weight;
//! }
//! assert_eq!(sums.ones().collect::<Vec<_>>(), [0, 2, 5, 7]);
//! ```

use crate::std_traits::from_values;
use std::ops::{BitAndAssign, BitOrAssign, BitXorAssign, Not, Shl, Shr};

/// A fixed number of bits.
///
/// `&=`, `|=` and `^=` take a set of the same length, and panic on any other. `&`,
/// `|`, `^`, `!`, `<<` and `>>` make a new set; `<<` moves bits to higher indices,
/// and bits that leave are lost. Each of these, and `<<=` and `>>=`, takes O(n / 64).
#[doc(alias = "비트셋")]
#[doc(alias = "비트 집합")]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BitSet {
    len: usize,
    /// The bits from `len` on are zero. There is always at least one of them.
    words: Vec<u64>,
}

impl BitSet {
    /// Makes `len` bits, all unset, in O(n / 64).
    pub fn new(len: usize) -> Self {
        Self { len, words: vec![0; len / 64 + 1] }
    }

    /// Takes in `bits`, in O(n).
    pub fn from_vec(bits: Vec<bool>) -> Self {
        let mut set = Self::new(bits.len());
        bits.into_iter().enumerate().for_each(|(index, bit)| set.set(index, bit));
        set
    }

    /// Counts the bits, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns whether there are no bits, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the bit at `index`, in O(1).
    ///
    /// # Panics
    /// If `index` is out of range.
    #[doc(alias = "contains")]
    #[inline]
    #[track_caller]
    pub fn get(&self, index: usize) -> bool {
        assert!(index < self.len, "index {index} is not within 0..{}", self.len);
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Replaces the bit at `index`, in O(1).
    ///
    /// # Panics
    /// If `index` is out of range.
    #[doc(alias = "insert")]
    #[doc(alias = "remove")]
    #[inline]
    #[track_caller]
    pub fn set(&mut self, index: usize, bit: bool) {
        let change = u64::from(self.get(index) != bit);
        self.words[index / 64] ^= change << (index % 64);
    }

    /// Counts the set bits, in O(n / 64).
    pub fn count_ones(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Returns the indices of the k set bits, ascending, in O(k + n / 64).
    #[doc(alias = "iter")]
    pub fn ones(&self) -> impl Iterator<Item = usize> + '_ {
        self.words.iter().enumerate().flat_map(|(i, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| 64 * i + rest.trailing_zeros() as usize)
        })
    }

    /// Makes a set of this one's length, with `word(i)` for its word i.
    #[inline]
    fn rebuilt(&self, word: impl Fn(usize) -> u64) -> Self {
        let mut words: Vec<u64> = (0..self.words.len()).map(word).collect();
        words[self.len / 64] &= (1 << (self.len % 64)) - 1;
        Self { len: self.len, words }
    }

    /// Returns the words `i` and `i + 1` as one number; those outside the set are zero.
    #[inline]
    fn word_pair(&self, i: usize) -> u128 {
        let word = |i: usize| self.words.get(i).map_or(0, |&word| word as u128);
        word(i) | word(i.wrapping_add(1)) << 64
    }
}

macro_rules! word_by_word {
    ($($Trait:ident $method:ident),*) => {$(
        impl $Trait<&BitSet> for BitSet {
            #[track_caller]
            fn $method(&mut self, other: &BitSet) {
                assert_eq!(self.len, other.len, "the lengths differ");
                self.words.iter_mut().zip(&other.words).for_each(|(word, other)| word.$method(other));
            }
        }
    )*};
}
word_by_word!(BitAndAssign bitand_assign, BitOrAssign bitor_assign, BitXorAssign bitxor_assign);

macro_rules! with_owned_operand {
    ($($Trait:ident $method:ident),*) => {$(
        impl $Trait for BitSet {
            #[track_caller]
            fn $method(&mut self, other: BitSet) {
                self.$method(&other);
            }
        }
    )*};
}
with_owned_operand!(BitAndAssign bitand_assign, BitOrAssign bitor_assign, BitXorAssign bitxor_assign);

impl Not for &BitSet {
    type Output = BitSet;
    fn not(self) -> BitSet {
        self.rebuilt(|i| !self.words[i])
    }
}

impl Shl<usize> for &BitSet {
    type Output = BitSet;
    fn shl(self, by: usize) -> BitSet {
        self.rebuilt(|i| (self.word_pair(i.wrapping_sub(by / 64 + 1)) << (by % 64) >> 64) as u64)
    }
}

impl Shr<usize> for &BitSet {
    type Output = BitSet;
    fn shr(self, by: usize) -> BitSet {
        self.rebuilt(|i| (self.word_pair(i + by / 64) >> (by % 64)) as u64)
    }
}

macro_rules! into_new_set {
    ($($Trait:ident $method:ident $assign:ident),*) => {$(
        impl std::ops::$Trait for &BitSet {
            type Output = BitSet;
            #[track_caller]
            fn $method(self, other: Self) -> BitSet {
                let mut set = self.clone();
                set.$assign(other);
                set
            }
        }
    )*};
}
into_new_set!(BitAnd bitand bitand_assign, BitOr bitor bitor_assign, BitXor bitxor bitxor_assign);

macro_rules! of_owned_set {
    ($Trait:ident $method:ident $Right:ty, $assign:tt) => {
        impl std::ops::$Trait<$Right> for BitSet {
            type Output = BitSet;
            #[track_caller]
            fn $method(mut self, right: $Right) -> BitSet {
                self $assign right;
                self
            }
        }
    };
}
of_owned_set!(BitAnd bitand BitSet, &=);
of_owned_set!(BitOr bitor BitSet, |=);
of_owned_set!(BitXor bitxor BitSet, ^=);
of_owned_set!(Shl shl usize, <<=);
of_owned_set!(Shr shr usize, >>=);

impl std::ops::ShlAssign<usize> for BitSet {
    fn shl_assign(&mut self, by: usize) {
        *self = &*self << by;
    }
}

impl std::ops::ShrAssign<usize> for BitSet {
    fn shr_assign(&mut self, by: usize) {
        *self = &*self >> by;
    }
}

impl std::ops::Index<usize> for BitSet {
    type Output = bool;

    #[track_caller]
    fn index(&self, index: usize) -> &bool {
        if self.get(index) { &true } else { &false }
    }
}

/// Shows the bits as digits, from index 0.
impl std::fmt::Debug for BitSet {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        (0..self.len).try_for_each(|index| write!(formatter, "{}", u8::from(self.get(index))))
    }
}

from_values!([] BitSet, bool);
