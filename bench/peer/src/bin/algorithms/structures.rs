//! The races of the data structures and graphs.

use crate::{Race, race};
use ac_library::{self as acl, ModInt998244353 as PeerMint};
use algo::algebra::{Affine, Min, Sum};
use algo::graph::{Graph, Groups, strongly_connected_components};
use algo::io::Input;
use algo::modint::Mod998244353 as Mint;
use algo::structures::{FenwickTree, LazySegmentTree, SparseTable, UnionFind};
use peer::AffineOnSum;

/// Many A + B is not here: without its input and output, both sides are the same addition.
pub const RACES: &[(&str, Race)] = &[
    ("unionfind", unionfind),
    ("point_add_range_sum", point_add_range_sum),
    ("staticrmq", staticrmq),
    ("range_affine_range_sum", range_affine_range_sum),
    ("scc", scc),
];

fn unionfind(input: &mut Input) -> (f64, f64) {
    let (n, q) = input.read();
    let queries = input.vec::<(u8, usize, usize)>(q);
    let ours = || {
        let mut sets = UnionFind::new(n);
        let mut answers = Vec::with_capacity(q);
        for &(kind, u, v) in &queries {
            if kind == 0 {
                sets.union(u, v);
            } else {
                answers.push(sets.same(u, v));
            }
        }
        answers
    };
    let peer = || {
        let mut sets = acl::Dsu::new(n);
        let mut answers = Vec::with_capacity(q);
        for &(kind, u, v) in &queries {
            if kind == 0 {
                sets.merge(u, v);
            } else {
                answers.push(sets.same(u, v));
            }
        }
        answers
    };
    race(ours, peer, PartialEq::eq)
}

fn point_add_range_sum(input: &mut Input) -> (f64, f64) {
    let (n, q) = input.read();
    let values = input.vec::<u64>(n);
    let queries = input.vec::<(u8, usize, usize)>(q);
    let ours = || {
        let mut sums = FenwickTree::<Sum<u64>>::from_vec(values.clone());
        let mut answers = Vec::with_capacity(q);
        for &query in &queries {
            match query {
                (0, p, x) => sums.add(p, x as u64),
                (_, l, r) => answers.push(sums.fold(l..r)),
            }
        }
        answers
    };
    let peer = || {
        let mut sums = acl::FenwickTree::new(n, 0u64);
        values.iter().enumerate().for_each(|(i, &value)| sums.add(i, value));
        let mut answers = Vec::with_capacity(q);
        for &query in &queries {
            match query {
                (0, p, x) => sums.add(p, x as u64),
                (_, l, r) => answers.push(sums.sum(l..r)),
            }
        }
        answers
    };
    race(ours, peer, PartialEq::eq)
}

fn staticrmq(input: &mut Input) -> (f64, f64) {
    let (n, q) = input.read();
    let values = input.vec::<u32>(n);
    let ranges = input.vec::<(usize, usize)>(q);
    let ours = || {
        let minima = SparseTable::<Min<u32>>::from_vec(values.clone());
        ranges.iter().map(|&(l, r)| minima.fold(l..r)).collect::<Vec<_>>()
    };
    let peer = || {
        let minima = acl::Segtree::<acl::Min<u32>>::from(values.clone());
        ranges.iter().map(|&(l, r)| minima.prod(l..r)).collect::<Vec<_>>()
    };
    race(ours, peer, PartialEq::eq)
}

fn range_affine_range_sum(input: &mut Input) -> (f64, f64) {
    let (n, q) = input.read();
    let values = input.vec::<u32>(n);
    let mut query = || {
        let (kind, l, r) = input.read::<(u8, usize, usize)>();
        (l, r, (kind == 0).then(|| input.read::<(u32, u32)>()))
    };
    let queries: Vec<_> = (0..q).map(|_| query()).collect();
    let ours = || {
        let values = values.iter().map(|&value| Mint::raw(value)).collect();
        let mut sums = LazySegmentTree::<Sum<Mint>, Affine<Mint>>::from_vec(values);
        let mut answers = Vec::with_capacity(q);
        for &(l, r, map) in &queries {
            match map {
                Some((b, c)) => sums.apply(l..r, (Mint::raw(b), Mint::raw(c))),
                None => answers.push(sums.fold(l..r).val()),
            }
        }
        answers
    };
    let peer = || {
        let values: Vec<_> = values.iter().map(|&value| (PeerMint::raw(value), 1)).collect();
        let mut sums = acl::LazySegtree::<AffineOnSum>::from(values);
        let mut answers = Vec::with_capacity(q);
        for &(l, r, map) in &queries {
            match map {
                Some((b, c)) => sums.apply_range(l..r, (PeerMint::raw(b), PeerMint::raw(c))),
                None => answers.push(sums.prod(l..r).0.val()),
            }
        }
        answers
    };
    race(ours, peer, PartialEq::eq)
}

fn scc(input: &mut Input) -> (f64, f64) {
    let (n, m) = input.read();
    let edges = input.vec::<(usize, usize)>(m);
    let ours = || strongly_connected_components(&Graph::directed(n, &edges));
    let peer = || {
        let mut graph = acl::SccGraph::new(n);
        edges.iter().for_each(|&(a, b)| graph.add_edge(a, b));
        graph.scc()
    };
    let agree = |ours: &Groups, peer: &Vec<Vec<usize>>| {
        let labels = ours.labels();
        let is_within_one =
            |group: &Vec<usize>| group.iter().all(|&v| labels[v] == labels[group[0]]);
        let in_order = edges.iter().all(|&(a, b)| labels[a] <= labels[b]);
        ours.len() == peer.len() && peer.iter().all(is_within_one) && in_order
    };
    race(ours, peer, agree)
}
