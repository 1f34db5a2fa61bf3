//! Calls as a solver first writes them.

use algo::prelude::*;

type Mint = Mod998244353;

pub fn printed(print: impl FnOnce(&mut Output)) -> String {
    let mut text = Vec::new();
    print(&mut Output::new(&mut text));
    String::from_utf8(text).unwrap()
}

#[test]
fn containers_are_collected_and_counted() {
    let tree: SegmentTree<Sum<i64>> = (1..=4).collect();
    assert_eq!((tree.len(), tree.fold(1..)), (4, 9));
    macro_rules! hold_three {
        ($($Container:ty),*) => {$(
            let container: $Container = (1..=3).collect();
            assert_eq!((container.len(), container.is_empty()), (3, false));
        )*};
    }
    hold_three!(LazySegmentTree<Sum<i64>, Add<i64>>, FenwickTree<Sum<u32>>, SparseTable<Gcd<u8>>);
    hold_three!(PrefixSums<Sum<i8>>, SegmentTreeBeats, WaveletMatrix<u8>, FoldQueue<Min<u8>>);
    hold_three!(DynamicSequence<Sum<u8>>, OrderedMultiset<u8>, DoubleEndedHeap<u8>, XorSet);
    hold_three!(LinkCutTree<Sum<u8>>, Compression<u8>, PersistentArray<u8>);
    let (bits, set): (BitSet, IndexSet) =
        ([true, false].into_iter().collect(), [true, false].into_iter().collect());
    assert_eq!((bits.len(), bits.count_ones(), set.len(), UnionFind::new(5).len()), (2, 1, 1, 5));
    for len in [1, 8, 9, 64, 65, 600] {
        let mut array: PersistentArray<usize> = (0..len).collect();
        let changed = array.set(Version::FIRST, len - 1, 0);
        assert!((0..len).all(|i| *array.get(Version::FIRST, i) == i
            && *array.get(changed, i) == i % (len - 1).max(1)));
    }
    let mut counts: HashTable<char, u32> = [('a', 1)].into_iter().collect();
    "abb".chars().for_each(|letter| *counts.entry(letter).or_default() += 1);
    counts.entry('a').and_modify(|count| *count *= 10).or_insert(0);
    assert_eq!((counts[&'a'], counts[&'b'], counts.contains_key(&'c')), (20, 2, false));
}

#[test]
fn gcd_takes_any_integer() {
    assert_eq!((gcd(12usize, 18), gcd(-12i64, 18), lcm(4u32, 6), lcm(-4i8, 6)), (6, 6, 12, 12));
    assert_eq!((gcd(3u128 << 100, 9 << 70), gcd(i64::MIN, 6), gcd(0u8, 0)), (3 << 70, 2, 0));
    assert_eq!((gcd(0, u128::MAX), gcd(u64::MAX, 5u8.into())), (u128::MAX, 5));
}

#[test]
fn integers_stand_on_either_side() {
    let (m, big) = (Mint::new(3), BigInt::from(7));
    assert_eq!(printed(|out| out.line((2 * m, m + 1, 1 - m, 6usize / m))), "6 4 998244351 2\n");
    assert_eq!(
        printed(|out| out.line((2 * &big, &big + 1, 1 - &big, (big % 4).pow(2)))),
        "14 8 -6 9\n"
    );
}

#[test]
fn matrices_are_owned_small_or_tropical() {
    let step = || Matrix::from_rows([[1i64, 1], [1, 0]]);
    assert_eq!((step() * step()).apply_to_column(&[1, 0])[0], 2);
    let mut power = step() + &step() - step();
    power *= step();
    assert_eq!(printed(|out| out.line(&power)), "2 1\n1 1\n");
    let roads = [[9, 1], [2, i64::MAX]].map(|row| row.map(MinPlus));
    assert_eq!(Matrix::from_rows(roads).pow(3)[1][1].finite(), Some(12));
    assert_eq!(SmallMatrix(roads).pow(3).0[1][1], MinPlus(12));
    assert_eq!(
        SmallMatrix([[9, 1], [2, i64::MIN]].map(|row| row.map(MaxPlus))).pow(2).0[1][1].0,
        3
    );
}

#[test]
fn monoids_are_paired_or_declared() {
    let tree = SegmentTree::<(Min<i32>, Max<i32>)>::from_vec(vec![(7, 7), (1, 1), (4, 4)]);
    assert_eq!(tree.fold(..), (1, 7));
    let mut both: LazySegmentTree<(Sum<i64>, Max<i64>), Add<i64>> =
        (0..4).map(|x| (x, x)).collect();
    both.apply(..2, 5);
    assert_eq!(both.fold(..), (16, 6));
    maps!(Flip: bool = false, |earlier, later| earlier != later);
    action!(Flip on Sum<usize>, |flip, ones, len| if flip { len - ones } else { ones });
    let mut lamps = LazySegmentTree::<Sum<usize>, Flip>::new(5);
    lamps.apply(1..4, true);
    lamps.apply(2.., true);
    assert_eq!(lamps.fold(..), 2);
}

#[test]
fn arrays_indices_and_words_are_read() {
    let mut input = Input::new("1 2 3  1 2 3 4  abc 가나 de  5 6 7 8  2 3  1 1".as_bytes());
    let row: [i32; 3] = input.read();
    assert_eq!(printed(|out| out.line((row, true))), "1 2 3 true\n");
    assert_eq!(read_value!(from input, [(Usize1, Usize1); 2]), [(0, 1), (2, 3)]);
    assert_eq!(printed(|out| out.line(input.word())), "abc\n");
    assert_eq!(
        (input.read::<Vec<char>>(), input.read::<String>()),
        (vec!['가', '나'], "de".into())
    );
    assert_eq!(input.matrix::<u8>(2, 2), [[5, 6], [7, 8]]);
    assert_eq!(read_value!(from input, (Usize1, Isize1, [Usize1; 2])), (1, 2, vec![0, 0]));
}

#[test]
fn tuples_reach_eight_parts() {
    let mut input = Input::new("1 2 3 4 5 6 7  1 2 3 4 5 6 7 x".as_bytes());
    let seven: (u8, u8, u8, u8, u8, u8, u8) = input.read();
    let eight: (u8, u8, u8, u8, u8, u8, u8, char) = input.read();
    assert_eq!(printed(|out| out.line((seven, eight))), "1 2 3 4 5 6 7 1 2 3 4 5 6 7 x\n");
}

#[test]
fn answers_are_printed() {
    let text = printed(|out| {
        out.yes_no(false);
        out.line(Decimals(-0.126, 2));
        writeln!(out, "Case #{}", 1).unwrap();
        out.lines([b"#.", b".#"]);
        out.line(b"ab".to_vec());
    });
    assert_eq!(text, "NO\n-0.13\nCase #1\n#.\n.#\nab\n");
}

#[test]
fn grids_are_indexed_twice() {
    let mut grid = Grid::<u32>::read(&mut Input::new("1 2 3 4".as_bytes()), 2, 2);
    for (i, j) in grid.positions() {
        grid[i][j] *= 2;
    }
    assert_eq!(printed(|out| out.line(grid.map(|x| x + 1))), "3 5\n7 9\n");
}

#[test]
fn trees_have_weights_or_none() {
    assert_eq!(diameter(&Graph::undirected(4, [(0, 1), (1, 2), (1, 3)])).0, 2);
    let tree = WeightedTree::new(&Graph::undirected(4, [(0, 1, 5u32), (1, 2, 1), (1, 3, 2)]), 2);
    assert_eq!(
        (tree.distance(0, 3), tree.distance_from_root(0), tree.weight_above(2)),
        (7, 6, None)
    );
    assert_eq!(
        (tree.len(), tree.children(1).sum::<usize>(), tree.is_ancestor(1, 2)),
        (4, 3, false)
    );
}

#[test]
fn factorials_take_the_integers_type() {
    let table = Factorials::<Mint>::up_to(10);
    assert_eq!(
        [table.binomial(5, 2), table.multisets(3, 2), table.catalan(0)].map(Mint::val),
        [10, 6, 1]
    );
}

#[test]
fn the_least_limit_is_no_clamp() {
    let mut values = SegmentTreeBeats::from_vec(vec![-5, 3, 3]);
    values.raise_to(.., i64::MIN);
    values.lower_to(.., i64::MAX);
    assert_eq!((values.sum(..), values.extremes(..)), (1, Some((-5, 3))));
}

#[test]
fn collections_are_read_through_shared_references() {
    let mut queue: FoldQueue<Sum<u8>> = (1..=3).collect();
    let mut deque: FoldDeque<Sum<u8>> = (3..=4).collect();
    queue.pop();
    queue.push(4);
    deque.push_front(2);
    let mut heap: MergeableHeap<u8> = (2..=3).collect();
    heap.extend([4]);
    let (both_ends, beats): (DoubleEndedHeap<u8>, SegmentTreeBeats) =
        ((2..=4).collect(), (2..=4).collect());
    assert!(queue.iter().eq(&[2, 3, 4]) && deque.iter().eq(&[2, 3, 4]));
    assert_eq!((heap.iter().product::<u8>(), both_ends.iter().product::<u8>()), (24, 24));
    assert_eq!((format!("{beats:?}"), beats.sum(..)), ("[2, 3, 4]".into(), 9));

    let mut bag: OrderedMultiset<u8> = [5, 1, 5, 3].into_iter().collect();
    assert_eq!(
        (bag.pop_first(), bag.pop_last(), bag.first(), bag.last()),
        (Some(1), Some(5), Some(&3), Some(&5))
    );
    let counts: FenwickTree<Sum<u8>> = [9, 1, 0, 2, 1].into_iter().collect();
    assert_eq!([0, 1, 5].map(|start| counts.max_right(start, |&sum| sum <= 3)), [0, 4, 5]);
}
