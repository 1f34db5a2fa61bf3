// prints: {1, 3, 3} Some(3) 2 2 true {"a": 2} [4, 5] {2, 7} [7, 2] true 2
use algo::prelude::*;

fn main() {
    let set: OrderedMultiset<_> = [3, 1, 3].into_iter().collect();
    print!("{set:?} {:?} {} ", set.range(2..).next(), set.range(3..).count());
    print!("{} {} ", set.count(&3), set == [1, 3, 3].into() && set != [1, 3].into());
    let mut counts = HashTable::<String, u32>::new();
    *counts.entry("a".into()).or_default() += 1;
    *counts.get_mut("a").unwrap() += 1;
    let tree: SegmentTree<Min<u8>> = (4..6).collect();
    let mut indices = IndexSet::new(9);
    indices.extend([7, 2]);
    print!("{counts:?} {tree:?} {indices:?} {:?} ", Vec::from_iter(indices.iter().rev()));
    let mut sets = UnionFind::new(3);
    sets.union(0, 2);
    let shared = &sets;
    println!("{} {}", shared.same(0, 2), shared.size(0));
}
