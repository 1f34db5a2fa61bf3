// Bundled by pasteup from crates/solutions/leetcode/146/main.rs

// LeetCode 146, LRU Cache.
//
// Stamp each use with the time, and queue it. The key unused longest is at the front of the queue,
// once the uses that a later one has replaced are dropped. O(1) a call, amortised.

use std::collections::{HashMap, VecDeque};

pub struct LRUCache {
    capacity: usize,
    // Each key's value, and the time of its last use.
    entries: HashMap<i32, (i32, u32)>,
    uses: VecDeque<(i32, u32)>,
    now: u32,
}

impl LRUCache {
    pub fn new(capacity: i32) -> Self {
        Self { capacity: capacity as usize, entries: HashMap::new(), uses: VecDeque::new(), now: 0 }
    }

    pub fn get(&mut self, key: i32) -> i32 {
        let Some(&(value, _)) = self.entries.get(&key) else { return -1 };
        self.put(key, value);
        value
    }

    pub fn put(&mut self, key: i32, value: i32) {
        self.now += 1;
        self.entries.insert(key, (value, self.now));
        self.uses.push_back((key, self.now));
        while self.entries.len() > self.capacity {
            let (key, time) = self.uses.pop_front().unwrap();
            if self.entries[&key].1 == time {
                self.entries.remove(&key);
            }
        }
    }
}
