//! Natural calls that must give the right value, or panic at the caller's line.

use algo::prelude::*;
use std::cell::RefCell;
use std::panic::{catch_unwind, set_hook, take_hook};

thread_local!(static BLAMED: RefCell<String> = const { RefCell::new(String::new()) });

#[test]
fn misuse_panics_in_the_callers_file() {
    let misuses: &[fn()] = &[
        || {
            let mut tree = LazySegmentTree::<Max<i32>, Add<i32>>::new(4);
            tree.apply(1..3, 5);
            tree.fold(..);
        },
        || LazySegmentTree::<Min<i8>, Add<i8>>::from_vec(vec![127, 127]).apply(.., -1),
        || LazySegmentTree::<Min<i32>, Add<i32>>::from_vec(vec![i32::MAX - 1]).apply(.., 1),
        || _ = dijkstra(&Graph::directed(3, [(0, 1, i32::MAX - 1), (1, 2, 5)]), [0]),
        || _ = bellman_ford(&Graph::directed(3, [(0, 1, -100i8), (1, 2, -100)]), [0]),
        || _ = floyd_warshall(&Graph::directed(3, [(0, 1, 100i8), (1, 2, 100)])),
        || _ = diameter(&Graph::undirected(3, [(0, 1, 100i8), (1, 2, 100)])),
        || _ = Graph::directed(2, [(1, 2)]),
        || _ = bfs(&Graph::directed(2, [(0, 1)]), [2]),
        || _ = Graph::directed(2, [(0, 1)]).neighbours(2),
        || _ = Tree::from_parents(&[0]).lca(0, 2),
        || _ = UnionFind::new(2).union(0, 2),
        || _ = SegmentTree::<Sum<u8>>::new(2).fold(..3),
        || SegmentTree::<Sum<u8>>::new(2).set(2, 1),
        || FenwickTree::<Sum<u8>>::new(2).add(2, 1),
        || SegmentTreeBeats::from_vec(vec![1]).raise_to(..2, 1),
        || _ = Grid::filled(1, 1, 0)[(0, 1)],
        || _ = lcm(200u8, 3),
        || _ = Mod998244353::new(1) / 0,
        || _ = Factorials::<Mod998244353>::up_to(3).binomial(4, 1),
        || _ = Input::new("1 x".as_bytes()).read::<(u8, [u8; 1])>(),
        || _ = Input::new("1".as_bytes()).vec::<u8>(2),
        || _ = primitive_root(8),
        || _ = SegmentTree::<Sum<u8>>::new(2).fold(..=0usize.wrapping_sub(1)),
        || _ = SegmentTree::<Sum<u8>>::new(2)[2],
        || _ = FenwickTree::<Sum<u8>>::new(2).get(2),
        || _ = &BitSet::new(1) | &BitSet::new(2),
        || _ = BigInt::from(1) / 0,
        || _ = 1 % &BigInt::from(0),
        || _ = -Fraction::from(i64::MIN),
        || _ = Matrix::from([[1, 2]]) + Matrix::identity(2),
        || _ = &Matrix::from([[1, 2]]) - &Matrix::identity(2),
        || _ = Matrix::from(vec![vec![1], vec![2, 3]]),
        || _ = Grid::from_iter([vec![1], vec![2, 3]]),
        || _ = Grid::filled(1, 1, 0).neighbours((1, 0)),
        || _ = Grid::filled(1, 1, 0).neighbours_with_diagonals((1, 0)),
        || _ = grid_bfs(&Grid::filled(1, 1, 0), Moves::SIDES, [(1, 1)], |_, _| true),
        || _ = grid_bfs(&Grid::filled(1, 2, 0), Moves::SIDES, [(0, 0)], |_, _| false)[(0, 1)],
        || _ = grid_dijkstra(&Grid::filled(1, 3, 0), Moves::SIDES, [(0, 0)], |_, _| Some(100i8)),
        || _ = state_dijkstra([0], |_| [(1, -1)], |_| false),
        || _ = state_bfs([0], |_| [0], |_| false)[&1],
        || _ = bfs(&Graph::directed(2, [(1, 0)]), [0])[1],
        || _ = Tree::from_parents(&[0]).path(0, 2),
        || _ = convolution_xor(&[1, 2, 3], &[1, 2, 3]),
    ];
    let report = take_hook();
    set_hook(Box::new(move |panic| {
        BLAMED.with(|blamed| blamed.replace(panic.location().unwrap().file().into()));
        report(panic);
    }));
    let blames_us = |misuse| catch_unwind(misuse).is_err() && BLAMED.with(RefCell::take) == file!();
    let missed: Vec<_> = (0..misuses.len()).filter(|&i| !blames_us(misuses[i])).collect();
    assert_eq!(missed, [0; 0]);
}

#[test]
fn open_ranges_are_searched_near_their_answer() {
    assert_eq!(first_true(0u64.., |x| x * x >= 50), Some(8));
    assert_eq!(first_true(0..u64::MAX, |x| x * x >= 50), Some(8));
    assert_eq!(last_true(0i64.., |x| x * x <= 10i64.pow(18)), Some(1_000_000_000));
    assert_eq!(first_true(.., |x: i32| x * x * x >= -27), Some(-3));
}

#[test]
fn an_overflow_off_the_shortest_paths_is_harmless() {
    let big = i32::MAX - 1;
    let graph = Graph::undirected(3, [(0, 1, big), (1, 2, big), (0, 2, 7)]);
    assert_eq!(dijkstra(&graph, [0]).distance(1), Some(big));
}

#[test]
fn unsigned_sums_may_pass_through_negatives() {
    let mut sums = FenwickTree::<Sum<u32>>::from_vec(vec![u32::MAX, 5, 7]);
    sums.add(1, Sum::inverse(&2));
    assert_eq!(sums.fold(1..), 10);
    assert_eq!(PrefixSums::<Sum<u8>>::from_vec(vec![200, 200, 9]).fold(1..), 209);
    let mut heights = PotentialUnionFind::<Sum<u32>>::new(3);
    assert!(heights.relate(1, 0, 5) && heights.relate(2, 1, 3) && !heights.relate(0, 2, 8));
    assert_eq!(heights.difference(2, 0), Some(8));
}
