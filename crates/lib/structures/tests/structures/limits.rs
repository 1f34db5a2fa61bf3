use algo_algebra::{Add, Sum};
use algo_structures::*;
use std::panic::catch_unwind;

type Total = Sum<i64>;

#[test]
fn what_is_out_of_range_panics_even_where_there_is_room_for_it() {
    let misuses: &[fn()] = &[
        || _ = UnionFind::new(3).find(3),
        || _ = PotentialUnionFind::<Total>::new(3).difference(0, 3),
        || _ = PersistentArray::new(3, 0).set(Version::FIRST, 3, 1),
        || _ = PersistentUnionFind::new(3).same(Version::FIRST, 3, 3),
        || _ = PrefixSums::<Total>::from_vec(vec![0; 3]).fold(..4),
        || _ = SparseTable::<Total>::from_vec(vec![0; 3]).fold(4..4),
        || FenwickTree::<Total>::new(3).add(3, 1),
        || _ = FenwickTree::<Total>::new(3).prefix(4),
        || SegmentTree::<Total>::new(3).set(3, 1),
        || _ = SegmentTree::<Total>::new(3).fold(..=3),
        || _ = SegmentTree::<Total>::new(3).min_left(4, |_| true),
        || _ = SegmentTree::<Total>::new(3).max_right(0, |_| false),
        || LazySegmentTree::<Total, Add<i64>>::new(3).apply(1..4, 1),
        || _ = LazySegmentTree::<Total, Add<i64>>::new(3).get(3),
        || SegmentTreeBeats::from_vec(vec![0; 3]).add(..4, 1),
        || DynamicSequence::<Total, Add<i64>>::from_vec(vec![0; 3]).insert(4, 1),
        || _ = DynamicSequence::<Total, Add<i64>>::from_vec(vec![]).remove(0),
        || _ = WaveletMatrix::from_vec(vec![0; 3]).kth(..4, 0),
        || RectangleSums::<u8, Total>::from_vec(vec![(0, 1, 5), (1, 0, 5)]).add(1, 1, 5),
        || _ = LiChaoTree::new([0, 2]).min_at(1),
        || _ = IndexSet::new(3).insert(3),
        || BitSet::new(3).set(3, true),
        || std::ops::BitOrAssign::bitor_assign(&mut BitSet::new(3), &BitSet::new(4)),
    ];
    for (i, misuse) in misuses.iter().enumerate() {
        assert!(catch_unwind(misuse).is_err(), "misuse {i} went through");
    }
}

#[test]
fn a_million_in_a_row_fit_a_small_stack() {
    let work = || {
        let n = 1_000_000;
        let (mut sets, mut heights) = (UnionFind::new(n), PotentialUnionFind::<Total>::new(n));
        assert!((1..n).all(|i| sets.union(i, i - 1) && heights.relate(i, i - 1, 1)));
        assert_eq!((sets.size(0), heights.difference(n - 1, 0)), (n, Some(999_999)));

        let mut sequence = DynamicSequence::<Total, Add<i64>>::from_vec(vec![0; n]);
        (1..=30_000).for_each(|value| sequence.insert(0, value));
        sequence.reverse(..);
        assert_eq!(sequence.get(n), 1);
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
}
