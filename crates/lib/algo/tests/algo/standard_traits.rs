//! The library's types do what their kin in std do.

use crate::first_guesses::printed;
use crate::rounds;
use algo::prelude::*;

type Mint = Mod998244353;

#[test]
fn containers_are_made_from_vectors() {
    macro_rules! fold_to_five {
        ($($Container:ty),*) => {$(
            assert_eq!(<$Container>::from(vec![1, 2, 3]).fold(1..), 5);
        )*};
    }
    fold_to_five!(SegmentTree<Sum<u8>>, LazySegmentTree<Sum<u8>, Add<u8>>, FenwickTree<Sum<u8>>);
    fold_to_five!(PrefixSums<Sum<u8>>, RangeAssignTree<Sum<u8>>, DynamicSequence<Sum<u8>>);
    macro_rules! hold_three {
        ($($Container:ty),*) => {$(
            assert_eq!(<$Container>::from(vec![1, 2, 3]).len(), 3);
        )*};
    }
    hold_three!(SparseTable<Min<u8>>, SegmentTreeBeats, WaveletMatrix<u8>, RangeMode<u8>);
    hold_three!(OrderedMultiset<u8>, DoubleEndedHeap<u8>, PersistentArray<u8>, Compression<u8>);
    hold_three!(FoldQueue<Min<u8>>, FoldDeque<Min<u8>>, LinkCutTree<Sum<u8>>, RangeFrequency<u8>);
}

#[test]
fn single_values_are_read_back() {
    for (len, mut random) in rounds(40, 40) {
        let mut values: Vec<i64> = random.vec(len, -9..9);
        let mut sums = FenwickTree::<Sum<i64>>::from(random.vec(len, -9..9));
        (0..len).for_each(|i| sums.set(i, values[i]));
        let tree = SegmentTree::<Max<i64>>::from(values.clone());
        let table = SparseTable::<Max<i64>>::from(values.clone());
        let prefixes = PrefixSums::<Sum<i64>>::from(values.clone());
        let counts = RangeFrequency::from(values.clone());
        let plane = FenwickTree2d::<Sum<i64>>::from_rows([vec![1; len], values.clone()]);
        for (i, &value) in values.iter().enumerate() {
            let found = [sums.get(i), tree[i], table.get(i), prefixes.get(i), counts[i]];
            assert_eq!((found, plane.get(1, i)), ([value; 5], value));
        }
        let mut assigned = RangeAssignTree::<Sum<i64>>::from(values.clone());
        let mut beats = SegmentTreeBeats::from(values.clone());
        assigned.assign(len / 2.., -9);
        beats.lower_to(len / 2.., -9);
        values[len / 2..].fill(-9);
        assert!((0..len).all(|i| [assigned.get(i), beats.get(i)] == [values[i]; 2]));
    }
    let mut unsigned = FenwickTree::<Sum<u8>>::from(vec![200, 9]);
    unsigned.set(0, 1);
    assert_eq!((unsigned.fold(..), RollingHash::new(b"abc").len()), (10, 3));
}

#[test]
fn collections_are_extended_and_looped_over() {
    let (mut multiset, mut members) = (OrderedMultiset::new(), IndexSet::new(200));
    multiset.extend([3, 1, 3]);
    members.extend([199, 0, 64, 0]);
    assert_eq!(Vec::from_iter(&multiset), [&1, &3, &3]);
    assert_eq!(Vec::from_iter(&members), [0, 64, 199]);
    let mut table = HashTable::new();
    table.extend([('a', 1), ('a', 2)]);
    assert_eq!(Vec::from_iter(&table), [(&'a', &2)]);
    assert_eq!(Vec::from_iter(table), [('a', 2)]);
    assert_eq!(Vec::from_iter(&IntervalMap::from_iter([(1..4, 'x')])), [(1..4, &'x')]);
    let (mut heap, mut basis, mut set) = (DoubleEndedHeap::new(), XorBasis::new(), XorSet::new());
    heap.extend([2, 9, 4]);
    basis.extend([1, 2, 3]);
    set.extend([1, 2, 3]);
    assert_eq!((heap.pop_max(), basis.len(), set.len()), (Some(9), 2, 3));
    let (mut queue, mut deque) = (FoldQueue::<Sum<u8>>::new(), FoldDeque::<Sum<u8>>::new());
    queue.extend([1, 2]);
    deque.extend([1, 2]);
    assert_eq!((queue.pop(), deque.pop_front()), (Some(1), Some(1)));
}

#[test]
fn tables_are_made_of_rows_and_give_them_back() {
    let rows = vec![vec![1, 2, 3], vec![4, 5, 6]];
    let (grid, matrix) = (Grid::from(rows.clone()), Matrix::from(rows.clone()));
    assert_eq!(grid, Grid::from([[1, 2, 3], [4, 5, 6]]));
    assert_eq!(Matrix::from(grid.clone()), Matrix::from([[1, 2, 3], [4, 5, 6]]));
    assert!(Vec::from_iter(&grid) == rows && Vec::from_iter(&matrix) == rows);
    assert_eq!(Vec::from_iter(matrix), rows);
    assert_eq!(PrefixSums2d::<Sum<i32>>::from_rows(grid).fold(.., 1..), 16);
    assert_eq!(Vec::from_iter(Grid::filled(2, 0, 0)), [[0; 0]; 2]);
    let mut step = SmallMatrix([[1, 1], [0, 0]]);
    step[1][0] = 1;
    step *= step;
    assert_eq!((step[0][0], printed(|out| out.line(step))), (2, "2 1\n1 1\n".into()));
    let bits = BitMatrix::from_digits(2, ["01"]);
    assert_eq!((bits[(0, 0)], bits[(0, 1)]), (false, true));
}

#[test]
fn results_of_searches_are_indexed() {
    let graph = Graph::directed(3, [(2, 0, 4), (0, 1, 5), (1, 0, 1)]);
    assert_eq!(dijkstra(&graph, [2])[1], 9);
    let groups = strongly_connected_components(&graph);
    assert_eq!((&groups[0], groups[1].len()), (&[2][..], 2));
    assert_eq!(Vec::from_iter(&groups), [&groups[0], &groups[1]]);
    assert_eq!(grid_bfs(&Grid::filled(2, 3, 0), Moves::SIDES, [(0, 0)], |_, _| true)[(1, 2)], 3);
    let doublings = state_bfs([1], |&x| [x * 2 % 7], |_| false);
    assert_eq!(doublings[&4], 2);
    assert_eq!(Vec::from_iter(&doublings), [(&1, 0), (&2, 1), (&4, 2)]);
}

#[test]
fn bit_sets_are_combined_as_integers_are() {
    let set = |x: u128| BitSet::from(Vec::from_iter((0..128).map(|i| x >> i & 1 == 1)));
    for (by, mut random) in rounds(128, 127) {
        let [x, y] = [(); 2].map(|()| u128::from(random.below(u64::MAX)).pow(2));
        let (mut a, mut b) = (set(x), set(y));
        assert_eq!([&a & &b, &a | &b, &a ^ &b], [x & y, x | y, x ^ y].map(set));
        assert_eq!(
            ((set(x) << by) & set(y)) | ((set(y) >> by) ^ set(x)),
            set(((x << by) & y) | ((y >> by) ^ x))
        );
        assert_eq!(a[by], x >> by & 1 == 1);
        a <<= by;
        b >>= by;
        assert_eq!([a, b], [x << by, y >> by].map(set));
    }
}

#[test]
fn numbers_are_used_through_references() {
    let residues = [Mint::new(6)];
    let found = Vec::from_iter(residues.iter().flat_map(|x| [x + 1, x - 1, x * x, x / 2, -x + 6]));
    assert_eq!(found, [7, 5, 36, 3, 0].map(Mint::new));
    let parts = [Fraction::new(1, 2), Fraction::new(1, 3)];
    let (sum, product): (Fraction, Fraction) = (parts.iter().sum(), parts.iter().product());
    assert_eq!(printed(|out| out.line((sum, product, 1 - sum, 2 / sum))), "5/6 1/6 1/6 12/5\n");
    assert_eq!(parts.iter().map(|x| x * 6).sum::<Fraction>(), Fraction::from(5));
    assert!(found[4].is_zero() && Fraction::default().is_zero() && BigInt::from(0).is_zero());
    assert!(!found[0].is_zero() && !sum.is_zero() && !BigInt::from(-1).is_zero());
}

#[test]
fn all_points_have_lengths_and_operators() {
    assert_eq!(Point::new(1, 1).distance(Point::new(4, -3)), 5.0);
    let mut point = Point3::from((2.0, 4.0, 6.0));
    point += point;
    point -= Point3::new(0.0, 0.0, 8.0);
    assert_eq!(-point / 4.0, Point3::new(-1.0, -2.0, -1.0));
}

/// Each of these compiles only while its trait has a single impl that fits.
#[test]
fn a_lone_impl_gives_the_type() {
    let word: Vec<_> = Input::new("ab".as_bytes()).read();
    assert_eq!(word.len(), 2);
    let mut bits = BitSet::new(1);
    bits |= BitSet::from(vec![true]);
    assert!(bits[0]);
    assert_eq!(BigInt::from(12), "12".parse().unwrap());
    assert_eq!(Fraction::from(10_000_000_000).floor(), 10_000_000_000);
}

#[test]
fn collections_show_their_values() {
    macro_rules! show_one_to_three {
        ($($Collection:ty),*) => {$(
            let values = <$Collection>::from([1, 2, 3]);
            assert_eq!(format!("{values:?} {:?}", Vec::from_iter(&values)), "[1, 2, 3] [1, 2, 3]");
        )*};
    }
    show_one_to_three!(FenwickTree<Sum<u8>>, PrefixSums<Sum<u8>>, SparseTable<Min<u8>>);
    show_one_to_three!(FoldQueue<Sum<u8>>, FoldDeque<Sum<u8>>, SegmentTreeBeats);
    let (set, bits) = (XorSet::from_iter([6, 1, 3]), BitSet::from([false, true, true]));
    let plane = FenwickTree2d::<Sum<u8>>::from_rows([[1], [2]]);
    assert_eq!(format!("{set:?} {bits:?} {plane:?}"), "{1, 3, 6} 011 [[1], [2]]");
    let paint = IntervalMap::from_iter([(0..5, 'a'), (7..9, 'b')]);
    assert_eq!(format!("{paint:?}"), "{0..5: 'a', 7..9: 'b'}");
    assert_eq!([3..8, 5..7, 3..3].map(|keys| paint.range(keys).count()), [2, 0, 0]);
}

#[test]
fn collections_are_filtered_and_emptied() {
    let mut multiset = OrderedMultiset::from([3, 1, 3]);
    multiset.retain(|&value| value > 1);
    assert!(multiset.into_iter().eq([3, 3]));
    let mut table = HashTable::with_capacity(3);
    table.extend([(5, 0), (1, 0), (3, 0)]);
    table.retain(|&key, _| key > 1);
    table.iter_mut().for_each(|(key, value)| *value += key);
    assert_eq!(table.entries(), HashTable::from([(5, 5), (3, 3)]).entries());
    assert!(table.into_values().eq([5, 3]));
    let mut members = IndexSet::from_fn(200, |index| index % 99 == 1);
    assert_eq!((members.pop_first(), members.pop_last()), (Some(1), Some(199)));
    members.clear();
    assert_eq!((members.len(), members.first()), (0, None));
    let mut sequence = DynamicSequence::<Sum<u8>>::new();
    sequence.extend([1, 2]);
    assert_eq!([(); 3].map(|()| sequence.pop()), [Some(2), Some(1), None]);
    assert_eq!(DoubleEndedHeap::from([2, 9, 4]).into_sorted_vec(), [2, 4, 9]);
    assert_eq!(MergeableHeap::from([2, 9, 4]).iter().sum::<i32>(), 15);
}

#[test]
fn groups_and_ranks_are_lists() {
    let groups = strongly_connected_components(&vec![vec![], vec![0]]);
    assert_eq!(format!("{groups:?}"), "[[1], [0]]");
    assert_eq!(Vec::from_iter(groups), [[1], [0]]);
    let (ranks, mut queue) = (Compression::new([50, 7, 50]), MonotoneQueue::new());
    queue.extend(ranks.iter());
    assert_eq!((ranks[1], queue.len(), queue.min()), (50, 2, Some(&&7)));
}

#[test]
fn a_length_to_read_has_any_type() {
    input! { from Input::new("2 true false".as_bytes()), len: u32, values: [bool; len] }
    assert_eq!(values, [true, false]);
}
