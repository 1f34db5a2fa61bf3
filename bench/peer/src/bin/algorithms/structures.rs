//! The races of the data structures and graphs.

use crate::{Race, race};
use ac_library as acl;
use algo::io::Input;
use algo::structures::UnionFind;

pub const RACES: &[(&str, Race)] = &[("unionfind", unionfind)];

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
