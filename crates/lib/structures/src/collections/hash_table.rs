//! A quick hash map that no prepared input slows down, and whose order is the same on every run.
//!
//! Verified by `library-checker/associative_array`.
//!
//! ```
//! let mut counts = algo_structures::HashTable::new();
//! for word in ["to", "be", "to"] {
//!     *counts.entry(word).or_insert(0) += 1;
//! }
//! assert_eq!(counts.entries(), [("to", 2), ("be", 1)]);
//! ```

use crate::seed::{fresh_seed, scramble};
use algo_algebra::{make_room, prefetch};
use std::borrow::Borrow;
use std::hash::{Hash, Hasher};

/// A hash map whose hash is seeded anew for each table. Its entries keep the order in which they
/// came, so the seed never shows in an answer.
///
/// Each method takes expected O(1), insertion amortised. It holds fewer than 2^31 entries.
#[doc(alias = "HashMap")]
#[doc(alias = "unordered_map")]
#[doc(alias = "해시맵")]
#[derive(Clone)]
pub struct HashTable<K, V> {
    entries: Vec<(K, V)>,
    /// Linear probing, at most half full. A slot is a hash and an entry's index plus one, or 0.
    slots: Vec<(u32, u32)>,
    seed: u64,
}

impl<K: Hash + Eq, V> HashTable<K, V> {
    /// Makes an empty table.
    pub fn new() -> Self {
        Self { entries: Vec::new(), slots: vec![(0, 0); 8], seed: fresh_seed() }
    }

    /// Makes an empty table that takes `capacity` entries without growing, in O(capacity).
    pub fn with_capacity(capacity: usize) -> Self {
        let slots = vec![(0, 0); 2 * capacity.max(4).next_power_of_two()];
        Self { entries: Vec::with_capacity(capacity), slots, seed: fresh_seed() }
    }

    /// Counts the entries.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Returns whether there is no entry.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Returns the entries in the order in which their keys came, but that a removal moves the last
    /// entry into the gap.
    pub fn entries(&self) -> &[(K, V)] {
        &self.entries
    }

    /// Returns the value of `key`.
    #[inline]
    pub fn get<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.probe(key).2.map(|index| &self.entries[index].1)
    }

    /// Returns the value of `key`, to change it.
    #[inline]
    pub fn get_mut<Q: Hash + Eq + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q>,
    {
        self.probe(key).2.map(|index| &mut self.entries[index].1)
    }

    /// Returns the place of `key`, as `HashMap::entry` does.
    #[inline]
    pub fn entry(&mut self, key: K) -> TableEntry<'_, K, V> {
        let (hash, slot, index) = self.probe(&key);
        TableEntry { table: self, key, hash, slot, index }
    }

    /// Returns whether `key` has a value.
    pub fn contains_key<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.probe(key).2.is_some()
    }

    /// Returns the keys with their values, in the order of [`entries`](Self::entries).
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&K, &V)> {
        self.entries.iter().map(|(key, value)| (key, value))
    }

    /// As [`iter`](Self::iter), to change the values.
    pub fn iter_mut(&mut self) -> impl ExactSizeIterator<Item = (&K, &mut V)> {
        self.entries.iter_mut().map(|(key, value)| (&*key, value))
    }

    /// Returns the keys, in the order of [`entries`](Self::entries).
    pub fn keys(&self) -> impl ExactSizeIterator<Item = &K> {
        self.iter().map(|(key, _)| key)
    }

    /// Returns the values, in the order of [`entries`](Self::entries).
    pub fn values(&self) -> impl ExactSizeIterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }

    /// As [`values`](Self::values), to change them.
    pub fn values_mut(&mut self) -> impl ExactSizeIterator<Item = &mut V> {
        self.iter_mut().map(|(_, value)| value)
    }

    /// As [`keys`](Self::keys), but takes them out.
    pub fn into_keys(self) -> impl ExactSizeIterator<Item = K> {
        self.entries.into_iter().map(|(key, _)| key)
    }

    /// As [`values`](Self::values), but takes them out.
    pub fn into_values(self) -> impl ExactSizeIterator<Item = V> {
        self.entries.into_iter().map(|(_, value)| value)
    }

    /// Keeps only the entries that `keep` accepts, in their order, in O(n).
    pub fn retain(&mut self, mut keep: impl FnMut(&K, &mut V) -> bool) {
        self.entries.retain_mut(|(key, value)| keep(key, value));
        *self = std::mem::take(self).into_iter().collect();
    }

    /// Removes all entries, in O(n).
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// Gives `key` the value `value`, and returns the one that it had.
    #[inline]
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let (hash, slot, index) = self.probe(&key);
        let Some(index) = index else {
            self.occupy(hash, slot, (key, value));
            return None;
        };
        Some(std::mem::replace(&mut self.entries[index].1, value))
    }

    /// Removes `key`, and returns the value that it had.
    pub fn remove<Q: Hash + Eq + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        let (_, mut gap, index) = self.probe(key);
        let index = index?;
        let (_, last, _) = self.probe::<K>(&self.entries[self.len() - 1].0);
        self.slots[last].1 = index as u32 + 1;
        // Move back each later slot of the run that a search would no longer reach.
        let mask = self.slots.len() - 1;
        let mut slot = (gap + 1) & mask;
        while self.slots[slot].1 != 0 {
            let home = self.slots[slot].0 as usize;
            if slot.wrapping_sub(home) & mask >= slot.wrapping_sub(gap) & mask {
                self.slots[gap] = self.slots[slot];
                gap = slot;
            }
            slot = (slot + 1) & mask;
        }
        self.slots[gap] = (0, 0);
        Some(self.entries.swap_remove(index).1)
    }

    /// Starts to load the place of `key` into the cache, in O(1), and changes nothing. In a large
    /// table, call it for some dozens of keys before using them, and their waits overlap.
    ///
    /// ```
    /// let table = algo_structures::HashTable::from_iter([(1, 'a')]);
    /// [1, 2].iter().for_each(|key| table.prefetch(key));
    /// assert_eq!([1, 2].map(|key| table.get(&key)), [Some(&'a'), None]);
    /// ```
    #[inline]
    pub fn prefetch(&self, key: &K) {
        prefetch(&self.slots, self.hash(key) as usize & (self.slots.len() - 1));
    }

    #[inline]
    fn hash(&self, key: &(impl Hash + ?Sized)) -> u32 {
        let mut hasher = Scrambler(self.seed);
        key.hash(&mut hasher);
        hasher.finish() as u32
    }

    /// Returns the hash of `key`, the slot that it has or would take, and its entry's index.
    #[inline]
    fn probe<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> (u32, usize, Option<usize>)
    where
        K: Borrow<Q>,
    {
        let (hash, mask) = (self.hash(key), self.slots.len() - 1);
        let mut slot = hash as usize & mask;
        while let Some(index) = (self.slots[slot].1 as usize).checked_sub(1) {
            if self.slots[slot].0 == hash && self.entries[index].0.borrow() == key {
                return (hash, slot, Some(index));
            }
            slot = (slot + 1) & mask;
        }
        (hash, slot, None)
    }

    #[inline]
    fn occupy(&mut self, hash: u32, slot: usize, entry: (K, V)) -> usize {
        self.entries.push(entry);
        self.slots[slot] = (hash, self.len() as u32);
        if 2 * self.len() > self.slots.len() {
            self.grow();
        }
        self.len() - 1
    }

    #[cold]
    #[track_caller]
    fn grow(&mut self) {
        let mask = 2 * self.slots.len() - 1;
        assert!(u32::try_from(mask).is_ok(), "too many entries");
        make_room::<(u32, u32)>(mask + 1);
        let old = std::mem::replace(&mut self.slots, vec![(0, 0); mask + 1]);
        for taken in old.into_iter().filter(|slot| slot.1 != 0) {
            let mut slot = taken.0 as usize & mask;
            while self.slots[slot].1 != 0 {
                slot = (slot + 1) & mask;
            }
            self.slots[slot] = taken;
        }
    }
}

impl<K: Hash + Eq, V> Default for HashTable<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Hash + Eq, V> FromIterator<(K, V)> for HashTable<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut table = Self::new();
        entries.into_iter().for_each(|(key, value)| drop(table.insert(key, value)));
        table
    }
}

impl<K: Hash + Eq, V, const N: usize> From<[(K, V); N]> for HashTable<K, V> {
    fn from(entries: [(K, V); N]) -> Self {
        Self::from_iter(entries)
    }
}

impl<K: Hash + Eq + Borrow<Q>, Q: Hash + Eq + ?Sized, V> std::ops::Index<&Q> for HashTable<K, V> {
    type Output = V;

    #[track_caller]
    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("the key has no value")
    }
}

/// The place of a key in a [`HashTable`], which may be vacant. Methods take amortised O(1).
pub struct TableEntry<'a, K, V> {
    table: &'a mut HashTable<K, V>,
    key: K,
    hash: u32,
    slot: usize,
    index: Option<usize>,
}

impl<'a, K: Hash + Eq, V> TableEntry<'a, K, V> {
    /// Returns the value, which becomes `make()` if there is none.
    #[inline]
    pub fn or_insert_with(self, make: impl FnOnce() -> V) -> &'a mut V {
        let Self { table, key, hash, slot, index } = self;
        let index = index.unwrap_or_else(|| table.occupy(hash, slot, (key, make())));
        &mut table.entries[index].1
    }

    /// Returns the value, which becomes `value` if there is none.
    pub fn or_insert(self, value: V) -> &'a mut V {
        self.or_insert_with(|| value)
    }

    /// Returns the value, which becomes the default if there is none.
    pub fn or_default(self) -> &'a mut V
    where
        V: Default,
    {
        self.or_insert_with(V::default)
    }

    /// Calls `change` on the value if there is one.
    pub fn and_modify(self, change: impl FnOnce(&mut V)) -> Self {
        if let Some(index) = self.index {
            change(&mut self.table.entries[index].1);
        }
        self
    }
}

struct Scrambler(u64);

impl Hasher for Scrambler {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            // The length tells a short chunk from a longer one that ends in zeros.
            self.0 = scramble(self.0 ^ u64::from_le_bytes(word)).wrapping_add(chunk.len() as u64);
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

impl<'a, K: Hash + Eq, V> IntoIterator for &'a HashTable<K, V> {
    type Item = (&'a K, &'a V);
    type IntoIter = Box<dyn ExactSizeIterator<Item = Self::Item> + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

impl<K, V> IntoIterator for HashTable<K, V> {
    type Item = (K, V);
    type IntoIter = std::vec::IntoIter<(K, V)>;

    fn into_iter(self) -> Self::IntoIter {
        self.entries.into_iter()
    }
}

impl<K: Hash + Eq, V> Extend<(K, V)> for HashTable<K, V> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, entries: I) {
        for (key, value) in entries {
            self.insert(key, value);
        }
    }
}

impl<K: std::fmt::Debug, V: std::fmt::Debug> std::fmt::Debug for HashTable<K, V> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_map().entries(self.entries.iter().map(|(key, value)| (key, value))).finish()
    }
}
