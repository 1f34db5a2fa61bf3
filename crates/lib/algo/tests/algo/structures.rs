//! Each structure against a plain array.

use crate::{members, range, rounds};
use algo::prelude::*;
use std::collections::BTreeSet;

#[test]
fn monotone_queues_and_stacks_agree_with_scans() {
    for (n, mut random) in rounds(200, 12) {
        let (values, width) = (random.vec(n, 0..5u8), random.range(1..6));
        let minima =
            (1..=n).map(|end| *values[end.saturating_sub(width)..end].iter().min().unwrap());
        assert!(window_minima(values.clone(), width).eq(minima));
        assert_eq!(values.iter().collect::<MonotoneQueue<_>>().min().copied(), values.iter().min());
        assert!(
            nearest_before(&values, u8::lt)
                .into_iter()
                .eq((0..n).map(|i| (0..i).rfind(|&j| values[j] < values[i])))
        );
        assert!(
            nearest_after(&values, u8::ge)
                .into_iter()
                .eq((0..n).map(|i| (i + 1..n).find(|&j| values[j] >= values[i])))
        );
    }
}

#[test]
fn tables_sum_their_rectangles() {
    for (width, mut random) in rounds(60, 9) {
        let height = random.range(1..10);
        let mut rows: Vec<_> = (0..height).map(|_| random.vec(width, 0..99u32)).collect();
        let mut tree = FenwickTree2d::<Sum<u32>>::from_rows(rows.clone());
        for _ in 0..30 {
            let (ys, xs) = (range(&mut random, height), range(&mut random, width));
            let sum = rows[ys.clone()].iter().flat_map(|row| &row[xs.clone()]).sum::<u32>();
            assert_eq!(
                PrefixSums2d::<Sum<u32>>::from_rows(rows.clone()).fold(ys.clone(), xs.clone()),
                sum
            );
            assert_eq!(tree.fold(ys.clone(), xs.clone()), sum);
            if ys.start < height && xs.start < width {
                rows[ys.start][xs.start] = sum % 99;
                tree.set(ys.start, xs.start, sum % 99);
            }
        }
    }
    assert_eq!(FenwickTree2d::<Sum<u8>>::new(0, 3).fold(.., ..), 0);
}

#[test]
fn a_persistent_tree_keeps_every_version() {
    for (n, mut random) in rounds(60, 14) {
        let first = random.vec(n, 0..3u32);
        let mut tree: PersistentSegmentTree<Sum<u32>> = first.iter().copied().collect();
        let mut versions = vec![(Version::FIRST, first.clone())];
        for index in random.vec(3 * n, 0..n.max(1)) {
            let (old, mut values) = random.pick(&versions).clone();
            values[index] += 1;
            versions.push((tree.set(old, index, tree.get(old, index) + 1), values));
        }
        for (version, values) in versions {
            let (part, k) = (range(&mut random, n), random.range(0..4));
            assert_eq!(tree.fold(version, part.clone()), values[part].iter().sum());
            let expected =
                (0..=n).rfind(|&len| (0..len).map(|i| values[i] - first[i]).sum::<u32>() <= k);
            assert_eq!(
                Some(tree.max_right(Version::FIRST, version, |old, new| new - old <= k)),
                expected
            );
        }
    }
}

#[test]
fn a_sparse_tree_is_an_array() {
    type Mint = ModInt<97>;
    for (n, mut random) in rounds(80, 39) {
        let (mut values, mut tree) = (
            vec![Mint::new(3); n],
            SparseSegmentTree::<Sum<Mint>, Affine<Mint>>::filled(n, 3.into()),
        );
        for _ in 0..20 {
            let (part, map) =
                (range(&mut random, n), (random.range(0..97).into(), random.range(0..97).into()));
            values[part.clone()].iter_mut().for_each(|x| *x = Affine::evaluate(&map, *x));
            tree.apply(part.clone(), map);
            if part.end < n && random.chance(1, 3) {
                values[part.end] = map.0;
                tree.set(part.end, map.0);
            }
            let part = range(&mut random, n);
            assert_eq!(tree.fold(part.clone()), values[part].iter().sum());
        }
    }
}

#[test]
fn offline_connectivity_agrees_with_starting_afresh() {
    for (n, mut random) in rounds(100, 6) {
        let (n, mut graph) = (n + 1, OfflineConnectivity::<usize, Sum<u32>>::default());
        let (mut edges, mut values, mut expected) =
            (Vec::<(usize, usize)>::new(), vec![1; n], Vec::new());
        for _ in 0..random.range(0..60) {
            let (a, b) = (random.range(0..n), random.range(0..n));
            match random.range(0..4) {
                0 => {
                    edges.push((a, b));
                    graph.link(a, b);
                }
                1 if a < edges.len() => graph.cut(edges[a].1, edges.remove(a).0),
                2 => {
                    values[a] += 10;
                    graph.add(a, 10);
                }
                _ => {
                    let mut sets = UnionFind::new(n);
                    edges.iter().for_each(|&(a, b)| _ = sets.union(a, b));
                    let sum = (0..n).filter(|&v| sets.same(a, v)).map(|v| values[v]).sum::<u32>();
                    expected.push((sum, sets.size(a), sets.group_count()));
                    graph.ask(a);
                }
            }
        }
        let sets = RollbackUnionFind::from_vec(vec![1; n]);
        assert_eq!(
            graph.answer(sets, |sets, &v| (sets.fold(v), sets.size(v), sets.group_count())),
            expected
        );
    }
}

#[test]
fn a_basis_spans_the_xors_of_subsets() {
    for (n, mut random) in rounds(200, 6) {
        let values: Vec<u64> =
            random.vec(n, 0..32u64).into_iter().map(|x| x.rotate_right(2)).collect();
        let span: BTreeSet<u64> =
            (0..1 << n).map(|mask| members(mask).fold(0, |xor, i| xor ^ values[i])).collect();
        let (basis, x) =
            (values.into_iter().collect::<XorBasis>(), random.range(0..32u64).rotate_right(2));
        assert!((0..).map_while(|k| basis.kth(k)).eq(span.iter().copied()));
        assert_eq!(
            (Some(basis.max_xor(x)), basis.contains(x)),
            (span.iter().map(|y| x ^ y).max(), span.contains(&x))
        );
    }
    assert_eq!(
        (0..64).map(|bit| u64::MAX >> bit).collect::<XorBasis>().kth(u64::MAX),
        Some(u64::MAX)
    );
}

#[test]
fn an_interval_map_is_a_painted_row() {
    for (n, mut random) in rounds(100, 12) {
        let (mut row, mut map) = (vec![None; n], IntervalMap::new());
        for _ in 0..30 {
            let (part, colour) =
                (range(&mut random, n), *random.pick(&[None, Some('a'), Some('b')]));
            let old = if let Some(colour) = colour {
                map.insert(part.clone(), colour)
            } else {
                map.remove(part.clone())
            };
            assert!(
                old.into_iter()
                    .flat_map(|(keys, old)| keys.map(move |key| (key, old)))
                    .eq(part.clone().filter_map(|key| Some((key, row[key]?))))
            );
            row[part].fill(colour);
            assert!((0..n).all(|key| map.get(key).map(|piece| *piece.1) == row[key]));
            assert_eq!(
                map.len(),
                (0..n).filter(|&i| row[i].is_some() && (i == 0 || row[i - 1] != row[i])).count()
            );
        }
    }
}

#[test]
fn merged_heaps_give_their_values_in_order() {
    for (n, mut random) in rounds(50, 24) {
        let (mut heap, mut values) = (MergeableHeap::new(), Vec::new());
        for _ in 0..20 {
            let len = random.range(0..=n);
            let more = random.vec(len, 0..50u8);
            heap.append(&mut more.iter().copied().collect());
            values.extend(more);
            values.sort();
            assert_eq!((heap.len(), heap.peek()), (values.len(), values.last()));
            (0..n / 2).for_each(|_| assert_eq!(heap.pop(), values.pop()));
        }
    }
}
