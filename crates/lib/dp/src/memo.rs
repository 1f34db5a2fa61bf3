//! Memoised recursion.

use std::collections::HashMap;
use std::hash::Hash;

/// A recursive function that works out each of its values once.
///
/// ```
/// let mut paths = algo_dp::Memo::new(|paths, (x, y): (u32, u32)| match (x, y) {
///     (0, _) | (_, 0) => 1u64,
///     _ => paths((x - 1, y)) + paths((x, y - 1)),
/// });
/// assert_eq!(paths.get((30, 30)), 118_264_581_564_861_424);
/// ```
#[doc(alias = "memoization")]
#[doc(alias = "메모이제이션")]
pub struct Memo<K, V, F> {
    known: HashMap<K, V>,
    rule: F,
}

impl<K: Clone + Eq + Hash, V: Clone, F: Fn(&mut dyn FnMut(K) -> V, K) -> V> Memo<K, V, F> {
    /// Returns the function whose value at `key` is `rule(itself, key)`, in O(1). No value may
    /// depend on itself.
    pub fn new(rule: F) -> Self {
        Self { known: HashMap::new(), rule }
    }

    /// Returns the value at `key`, for one call of the rule for each key that is new, and expected
    /// O(1) for each that is not. It goes as deep on the call stack as the rule recurses.
    pub fn get(&mut self, key: K) -> V {
        Self::look_up(&mut self.known, &self.rule, key)
    }

    fn look_up(known: &mut HashMap<K, V>, rule: &F, key: K) -> V {
        if let Some(value) = known.get(&key) {
            return value.clone();
        }
        let value = rule(&mut |inner| Self::look_up(known, rule, inner), key.clone());
        known.insert(key, value.clone());
        value
    }
}
