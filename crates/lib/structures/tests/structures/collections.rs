use crate::{lengths, range};
use algo_random::{Random, Rng};
use algo_structures::{BitSet, DoubleEndedHeap, HashTable, IndexSet, XorSet};
use std::cell::Cell;
use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};

#[test]
fn heap_gives_up_both_ends() {
    for (len, mut random) in lengths() {
        let mut sorted = random.vec::<i8>(len, ..);
        let mut heap = if len == 0 {
            DoubleEndedHeap::default()
        } else {
            DoubleEndedHeap::from_vec(sorted.clone())
        };
        for value in random.vec(4 * len + 50, ..) {
            sorted.sort_unstable();
            assert_eq!((heap.peek_min(), heap.peek_max()), (sorted.first(), sorted.last()));
            assert_eq!((heap.len(), heap.is_empty()), (sorted.len(), sorted.is_empty()));
            match random.range(0..7) {
                0 | 1 => assert_eq!(heap.pop_min(), (!sorted.is_empty()).then(|| sorted.remove(0))),
                2 | 3 => assert_eq!(heap.pop_max(), sorted.pop()),
                _ => {
                    heap.push(value);
                    sorted.push(value);
                }
            }
        }
    }
}

#[test]
fn index_set_finds_neighbours() {
    for (len, mut random) in lengths().chain([4096, 4097, 300_000].map(|len| (len, Rng::new(0)))) {
        let pool = random.vec(len.min(12), 0..len.max(1));
        let mut plain: BTreeSet<usize> = pool.iter().copied().chain(len.checked_sub(1)).collect();
        let mut set = IndexSet::from_fn(len, |i| plain.contains(&i));
        for _ in 0..300 {
            let range = range(&mut random, len);
            assert_eq!(set.range(range.clone()).next(), plain.range(range.clone()).next().copied());
            assert_eq!(
                set.range(range.clone()).next_back(),
                plain.range(range).next_back().copied()
            );
            if let Some(&i) = pool.get(random.range(0..12)) {
                assert_eq!(set.contains(i), plain.contains(&i));
                if random.chance(1, 2) {
                    assert_eq!(set.insert(i), plain.insert(i));
                } else {
                    assert_eq!(set.remove(i), plain.remove(&i));
                }
            }
        }
        assert_eq!(
            (IndexSet::new(len).range(..).next(), set.range(..).next_back()),
            (None, plain.last().copied())
        );
    }
}

#[test]
fn xor_set_finds_both_extremes() {
    let mut random = Rng::new(1);
    for mask in [0, 3, 0xff, 0xf000_0000_0000_0007, u64::MAX] {
        let (mut set, mut plain) = (XorSet::new(), BTreeSet::new());
        for _ in 0..600 {
            let (x, asked) = (random.next_u64() & mask, random.next_u64());
            let xors = plain.iter().map(|member| member ^ asked);
            assert_eq!((set.min_xor(asked), set.max_xor(asked)), (xors.clone().min(), xors.max()));
            assert_eq!(set.contains(x), plain.contains(&x));
            if random.chance(1, 2) {
                assert_eq!(set.insert(x), plain.insert(x));
            } else {
                assert_eq!(set.remove(x), plain.remove(&x));
            }
        }
    }
}

#[test]
fn bit_set_acts_as_booleans_do() {
    for (len, mut random) in lengths() {
        let from_fn = |bit: &dyn Fn(usize) -> bool| {
            let mut set = !&BitSet::new(len);
            (0..len).for_each(|i| set.set(i, bit(i)));
            set
        };
        let [a, b] = [(); 2].map(|()| (0..len).map(|_| random.chance(1, 2)).collect::<Vec<_>>());
        let (set, other) = (from_fn(&|i| a[i]), from_fn(&|i| b[i]));
        assert!((0..len).all(|i| set.get(i) == a[i]));
        assert!(set.ones().eq((0..len).filter(|&i| a[i])));
        assert_eq!((!&set).count_ones(), a.iter().filter(|&&bit| !bit).count());
        for by in [0, 1, 63, 64, 65, 130, len, usize::MAX] {
            assert_eq!(&set << by, from_fn(&|i| i >= by && a[i - by]));
            assert_eq!(&set >> by, from_fn(&|i| by < len - i && a[i + by]));
        }
        let [mut and, mut or, mut xor] = [(); 3].map(|()| set.clone());
        and &= &other;
        or |= &other;
        xor ^= &other;
        assert_eq!(and, from_fn(&|i| a[i] & b[i]));
        assert_eq!(or, from_fn(&|i| a[i] | b[i]));
        assert_eq!(xor, from_fn(&|i| a[i] ^ b[i]));
    }
}

#[test]
fn hash_table_is_a_list_of_entries() {
    for (keys, mut random) in lengths() {
        let (mut table, mut plain) = (HashTable::default(), Vec::<(String, usize)>::new());
        for value in 0..500 {
            let key = "key\0".repeat(value % 3) + &random.range(0..=keys).to_string();
            let index = plain.iter().position(|entry| entry.0 == key);
            let old = index.map(|i| plain[i].1);
            assert_eq!((table.get(&key).copied(), table.get_mut(&key).copied()), (old, old));
            if random.chance(1, 3) {
                assert_eq!(table.remove(&key), index.map(|i| plain.swap_remove(i).1));
            } else {
                if random.chance(1, 2) {
                    assert_eq!(table.insert(key.clone(), value), old);
                } else {
                    assert_eq!(
                        std::mem::replace(table.entry(key.clone()).or_insert(0), value),
                        old.unwrap_or(0)
                    );
                }
                match index {
                    Some(i) => plain[i].1 = value,
                    None => plain.push((key, value)),
                }
            }
            assert_eq!((table.entries(), table.is_empty()), (&plain[..], plain.is_empty()));
        }
    }
}

/// A key that keeps the hash that it was last given.
#[derive(PartialEq, Eq)]
struct Spy<'a>(u64, &'a Cell<u64>);

impl Hash for Spy<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
        self.1.set(hasher.finish());
    }
}

#[test]
fn keys_that_collide_in_one_table_spread_in_the_next() {
    let seen = Cell::new(0);
    let bucket = |table: &HashTable<Spy, ()>, key| {
        assert_eq!(table.get(&Spy(key, &seen)), None);
        seen.get() % 256
    };
    let (first, next) = (HashTable::new(), HashTable::new());
    let colliding = (0..).map(|i| i << 32).filter(|&key| bucket(&first, key) == 0).take(256);
    let buckets: BTreeSet<_> = colliding.map(|key| bucket(&next, key)).collect();
    // 162 are expected, give or take 5.
    assert!(buckets.len() > 100, "{} buckets", buckets.len());
}
