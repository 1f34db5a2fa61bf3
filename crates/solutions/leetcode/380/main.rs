// LeetCode 380, Insert Delete GetRandom O(1).
//
// Keep the values in a list to draw from, and a map to their places. The last value fills the gap
// that a removal leaves. O(1) a call.

use std::collections::hash_map::{Entry, HashMap};

use algo::random::{Random, Rng};

algo::leetcode::stand_ins!();

struct RandomizedSet {
    values: Vec<i32>,
    places: HashMap<i32, usize>,
    random: Rng,
}

impl RandomizedSet {
    fn new() -> Self {
        Self { values: Vec::new(), places: HashMap::new(), random: Rng::new(380) }
    }

    fn insert(&mut self, val: i32) -> bool {
        let Entry::Vacant(place) = self.places.entry(val) else { return false };
        place.insert(self.values.len());
        self.values.push(val);
        true
    }

    fn remove(&mut self, val: i32) -> bool {
        let Some(place) = self.places.remove(&val) else { return false };
        self.values.swap_remove(place);
        if let Some(&moved) = self.values.get(place) {
            self.places.insert(moved, place);
        }
        true
    }

    fn get_random(&mut self) -> i32 {
        *self.random.pick(&self.values)
    }
}
