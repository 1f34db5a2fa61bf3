//! Disjoint sets and range queries.

use crate::{digest, race};
use ac_library as acl;
use algo::algebra::{Add, Max, Sum};
use algo::random::{Random, Rng};
use algo::structures::{FenwickTree, LazySegmentTree, PrefixSums, SegmentTree, UnionFind};

/// Values, and as many ranges. Each range is used for a change, and then asked about.
type Queries = (Vec<i64>, Vec<(usize, usize)>);

fn queries(random: &mut Rng, n: usize) -> Queries {
    (random.vec(n, 0..1_000_000), (0..n).map(|_| random.interval(n)).collect())
}

fn answer<T>(
    ranges: &[(usize, usize)],
    mut state: T,
    step: impl Fn(&mut T, usize, usize) -> i64,
) -> u64 {
    digest(ranges.iter().map(|&(start, end)| step(&mut state, start, end) as u64))
}

struct AddOnMax;

impl acl::MapMonoid for AddOnMax {
    type M = acl::Max<i64>;
    type F = i64;
    fn identity_map() -> i64 {
        0
    }
    fn mapping(added: &i64, value: &i64) -> i64 {
        value + added
    }
    fn composition(a: &i64, b: &i64) -> i64 {
        a + b
    }
}

pub fn run() {
    race(
        "UnionFind",
        queries,
        |(_, pairs)| {
            answer(pairs, UnionFind::new(pairs.len() + 1), |sets, u, v| {
                sets.union(u, v);
                sets.same(u, v / 2).into()
            })
        },
        |(_, pairs)| {
            answer(pairs, acl::Dsu::new(pairs.len() + 1), |sets, u, v| {
                sets.merge(u, v);
                sets.same(u, v / 2).into()
            })
        },
    );
    race(
        "PrefixSums, Sum",
        queries,
        |(values, ranges)| {
            answer(ranges, PrefixSums::<Sum<i64>>::from_vec(values.clone()), |sums, l, r| {
                sums.fold(l..r)
            })
        },
        |(values, ranges)| {
            let (values, mut sums) =
                (std::hint::black_box(values.clone()), vec![0; values.len() + 1]);
            (0..values.len()).for_each(|i| sums[i + 1] = sums[i] + values[i]);
            answer(ranges, sums, |sums, l, r| sums[r] - sums[l])
        },
    );
    race(
        "FenwickTree",
        queries,
        |(values, ranges)| {
            answer(ranges, FenwickTree::<Sum<i64>>::new(values.len()), |tree, l, r| {
                tree.add(l, values[r - 1]);
                tree.fold(l..r)
            })
        },
        |(values, ranges)| {
            answer(ranges, acl::FenwickTree::new(values.len(), 0), |tree, l, r| {
                tree.add(l, values[r - 1]);
                tree.sum(l..r)
            })
        },
    );
    race(
        "SegmentTree",
        queries,
        |(values, ranges)| {
            answer(ranges, SegmentTree::<Max<i64>>::from_vec(values.clone()), |tree, l, r| {
                tree.set(l, values[r - 1]);
                tree.fold(l..r)
            })
        },
        |(values, ranges)| {
            answer(ranges, acl::Segtree::<acl::Max<i64>>::from(values.clone()), |tree, l, r| {
                tree.set(l, values[r - 1]);
                tree.prod(l..r)
            })
        },
    );
    race(
        "LazySegmentTree",
        queries,
        |(values, ranges)| {
            answer(
                ranges,
                LazySegmentTree::<Max<i64>, Add<i64>>::from_vec(values.clone()),
                |tree, l, r| {
                    tree.apply(l / 2..r, values[l]);
                    tree.fold(l..r)
                },
            )
        },
        |(values, ranges)| {
            answer(ranges, acl::LazySegtree::<AddOnMax>::from(values.clone()), |tree, l, r| {
                tree.apply_range(l / 2..r, values[l]);
                tree.prod(l..r)
            })
        },
    );
}
